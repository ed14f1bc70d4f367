// Installs the locked packages unless they are there already, so that every npm script works in a
// fresh clone. It writes to standard error only, since `npm run -s scan` prints data.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const isInstalled = ([folder, { version, optional }]) =>
  folder === '' ||
  optional ||
  (existsSync(`${folder}/package.json`) && read(`${folder}/package.json`).version === version);

if (!Object.entries(read('package-lock.json').packages).every(isInstalled)) {
  // During `npm install --global GIT-URL`, npm hands its global setting down to this script.
  execSync('npm ci --ignore-scripts --include=dev --global=false --location=project', {
    stdio: ['ignore', 2, 2],
  });
}
