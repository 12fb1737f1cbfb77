import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Serves a folder, and answers once it listens. */
export async function serve(
  folder: string,
  host: string,
  port: number,
): Promise<{ server: Server; url: string }> {
  const files = sirv(folder, {
    // Looks each file up when it is asked for. A list made at the start would go stale with a new release.
    dev: true,
    // With `dev` this also sends `no-cache`, so that release shows at the next load.
    etag: true,
    setHeaders(response) {
      response.setHeader('X-Content-Type-Options', 'nosniff');
      response.setHeader('Content-Security-Policy', "frame-ancestors 'none'");
    },
  });
  const server = createServer((request, response) => {
    // The site needs no ranges, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    files(request, response);
  }).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause: error });
  }
  const { address, family, port: chosen } = server.address() as AddressInfo;
  return { server, url: `http://${family === 'IPv6' ? `[${address}]` : address}:${chosen}/` };
}
