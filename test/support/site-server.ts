import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export const SUB_PATH = '/support/holdup/';
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
};

export function builtSite(): string {
  const folder = process.env.HOLDUP_DIST;
  if (!folder) throw new Error('Run browser tests through Vitest, or set HOLDUP_DIST to a built site.');
  return folder;
}

/** The least that a static server does: no header but the type, unless given. It notes each path in `requests`. */
export async function serve(
  folder: string,
  headers: Record<string, string>,
  requests: string[],
): Promise<Server> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://site');
    requests.push(pathname);
    const file = join(folder, pathname.slice(SUB_PATH.length) || 'index.html');
    const type = CONTENT_TYPES[extname(file)];
    if (type && pathname.startsWith(SUB_PATH) && existsSync(file)) {
      response.writeHead(200, { 'content-type': type, ...headers }).end(readFileSync(file));
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return server;
}

/** The built site on loopback, for a browser that this file does not start. */
export async function serveSite(): Promise<{ server: Server; url: string }> {
  const server = await serve(builtSite(), {}, []);
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}` };
}
