import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const SERVICE_WORKER = [
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];
/** The runtime's packages hold no licence, and the backbone is no package. */
const supplied = (name: string): string => readFileSync(`scripts/notices/${name}.txt`, 'utf8');

function noticeOf(name: string): string {
  const read = (file: string): string => readFileSync(`node_modules/${name}/${file}`, 'utf8');
  const { version, license } = JSON.parse(read('package.json'));
  return `## ${name} - ${version} (${license})\n\n${read('LICENSE')}`;
}

/** Vite lists the licences of the main bundle in `fileName`. This adds those that it cannot see. */
export function notices(fileName: string, of: 'app' | 'command line'): Plugin {
  return {
    name: 'notices',
    writeBundle({ dir }) {
      const all = [supplied('onnxruntime')];
      if (of === 'app') all.push(supplied('dinov2'), ...SERVICE_WORKER.map(noticeOf));
      appendFileSync(join(dir!, fileName), `\n${all.join('\n')}`);
    },
  };
}
