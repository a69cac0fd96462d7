/** The bindings in wrangler.toml, and the settings that an install may have. */
export interface Env {
  ASSETS: Fetcher;
  DB: D1Database;
  TABLES: DurableObjectNamespace;
  COURIERS: DurableObjectNamespace;
  METER: DurableObjectNamespace;
  ARCHIVES: DurableObjectNamespace;
  MATCHMAKERS: DurableObjectNamespace;
  TOURNAMENTS: DurableObjectNamespace;
  LIMITER?: RateLimit;
  /** The operator's. Without it, their page and routes are off. */
  ADMIN_TOKEN?: string;
  /** "off" lifts every limit on how often something may be done, and the daily allowances. */
  RATE_LIMITS?: string;
}
