// Serves api.shop.test/v1/stock, a WebSocket that reports how many of a product are left.
import type { FastifyInstance } from 'fastify';
import { WebSocketServer } from 'ws';
import { PRODUCTS, type Product, type Store } from './store.ts';

export function addStockSocket(app: FastifyInstance, store: Store): void {
  const sockets = new WebSocketServer({ server: app.server, path: '/v1/stock' });
  sockets.on('connection', (socket) => {
    const tell = ({ id }: Product, left: number): void =>
      socket.send(JSON.stringify({ type: 'stock', productId: id, left }));
    socket.once('message', () => {
      socket.send(JSON.stringify({ type: 'subscribed', products: PRODUCTS.length }));
      store.stockWatchers.add(tell);
    });
    // Closing a browser resets its sockets, which raises an error here.
    socket.on('error', () => socket.terminate()).on('close', () => store.stockWatchers.delete(tell));
  });
  app.addHook('preClose', (done) => {
    for (const socket of sockets.clients) socket.terminate();
    done();
  });
}
