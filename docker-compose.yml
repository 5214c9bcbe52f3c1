name: harken

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: harken
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env to the output of `openssl rand -hex 32`}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    command:
      # Sized for uploads that COPY hundreds of megabytes in one transaction.
      - --shared_buffers=256MB
      - --wal_buffers=16MB
      - --max_wal_size=2GB
      - --work_mem=32MB
      - --jit=off
      - --default_toast_compression=lz4
      # Keeps statements, parameters and copied rows out of the log.
      - --log_min_messages=log
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
    shm_size: 512mb
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [database]
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=harken]
      interval: 5s
      start_period: 60s

  harken:
    build:
      context: .
      dockerfile: infra/Dockerfile
    restart: unless-stopped
    init: true
    # Longer than HARKEN_SHUTDOWN_SECONDS.
    stop_grace_period: 40s
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    depends_on:
      postgres:
        condition: service_healthy
    # Any other setting is passed on from there.
    env_file: .env
    environment:
      DATABASE_URL: postgres://harken:${POSTGRES_PASSWORD}@postgres/harken
      HARKEN_SECRET: ${HARKEN_SECRET:?Set it in .env to the output of `openssl rand -hex 32`}
      HARKEN_PUBLIC_URL: ${HARKEN_PUBLIC_URL:-https://${HARKEN_DOMAIN}}
      HARKEN_MOCK_PUBLIC_URL: ${HARKEN_MOCK_PUBLIC_URL:-https://${HARKEN_MOCK_ADDRESS:-${HARKEN_DOMAIN}:4282}}
      HARKEN_TRUST_PROXY: ${HARKEN_TRUST_PROXY:-1}
    # The shared proxy. It speaks TLS itself, and admits only the passwords of open recordings.
    ports: ['${HARKEN_PROXY_BIND:-4281}:4281']
    volumes:
      - ./infra/certificates:/etc/harken/certificates:ro
    networks: [default, database]

  caddy:
    image: caddy:2.11
    restart: unless-stopped
    depends_on: [harken]
    environment:
      HARKEN_DOMAIN: ${HARKEN_DOMAIN:?Set it in .env to the name that people will open}
      HARKEN_TLS: ${HARKEN_TLS:-public}
      HARKEN_MOCK_ADDRESS: ${HARKEN_MOCK_ADDRESS:-${HARKEN_DOMAIN}:4282}
    ports: ['80:80', '443:443', '4282:4282']
    volumes:
      - ./infra/Caddyfile:/etc/caddy/Caddyfile:ro
      - ./infra/certificates:/etc/caddy/certificates:ro
      - caddy:/data

networks:
  database:
    internal: true

volumes:
  postgres:
  caddy:
