import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import sirv from 'sirv';

export const HARNESS_FOLDER = resolve('.cache/harness');
const SUB_PATH = '/some/sub-path';

/** A plain static host: a sub-path, and no headers of its own. */
export class Host {
  url = '';
  folders = ['dist/app', HARNESS_FOLDER];
  headers: Record<string, string> = {};
  requests: string[] = [];
  /** Answers a request in the host's place, by returning true. */
  intercept: ((path: string, response: ServerResponse) => boolean) | undefined;
  private server = createServer((request, response) => this.answer(request, response));

  async start() {
    await once(
      this.server.listen(Number(this.url && new URL(this.url).port), '127.0.0.1'),
      'listening',
    );
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUB_PATH}/`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  private answer(request: IncomingMessage, response: ServerResponse) {
    const notFound = () => void response.writeHead(404).end();
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return notFound();
    request.url = request.url.slice(SUB_PATH.length);
    this.requests.push(request.url);
    if (this.intercept?.(request.url, response)) return;
    response.setHeaders(new Map(Object.entries(this.headers)));
    const serveFrom = ([folder, ...rest]: string[]) =>
      folder ? sirv(folder, { dev: true })(request, response, () => serveFrom(rest)) : notFound();
    serveFrom(this.folders);
  }
}
