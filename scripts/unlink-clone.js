// While npm prepares a package for `npm install --global GIT-URL`, it links the package's final
// folder to its own temporary clone, then unpacks over the clone as it reads it, and fails.
// This puts the empty folder back.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/leaf-scout');
const isClone = basename(process.cwd()).startsWith('git-clone');

if (isClone && !isInnerInstall && existsSync(folder) && realpathSync(folder) === process.cwd()) {
  unlinkSync(folder);
  mkdirSync(folder);
}
