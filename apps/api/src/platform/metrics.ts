import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** The Prometheus metrics of one replica. No label contains a project, a person or a URL. */
export class Metrics {
  readonly registry = new Registry();
  readonly #requests = new Histogram({
    name: 'harken_http_request_duration_seconds',
    help: 'Requests, by route pattern',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5, 30, 120],
    registers: [this.registry],
  });
  readonly #operations = new Counter({
    name: 'harken_operations_total',
    help: 'Calls over REST and MCP, by ok or the code of their error',
    labelNames: ['operation', 'channel', 'outcome'],
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  countRequest(labels: { method: string; route: string; status: number }, milliseconds: number): void {
    this.#requests.observe(labels, milliseconds / 1000);
  }

  countOperation(operation: string, channel: string, outcome: string): void {
    this.#operations.inc({ operation, channel, outcome });
  }

  /** Adds a gauge. `read` is called at each scrape. */
  addGauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [], collect: () => gauge.set(read()) });
    this.registry.registerMetric(gauge);
  }
}
