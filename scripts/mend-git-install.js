// While npm prepares a package for `npm install --global GIT-URL`, it replaces the package's final
// folder, dependencies and all, with a link to its own temporary clone, and then fails.
// This puts the folder and the dependencies back.
import { cpSync, existsSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/leaf-scout');
const isClone = basename(process.cwd()).startsWith('git-clone');

if (isClone && !isInnerInstall && existsSync(folder) && realpathSync(folder) === process.cwd()) {
  unlinkSync(folder);
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    if (path && !dev && existsSync(path)) cpSync(path, join(folder, path), { recursive: true });
  }
}
