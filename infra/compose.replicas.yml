# Laid over docker-compose.yml for a second replica. Add more in the same way, and for those raise Postgres's
# max_connections by 40 each.
services:
  harken-2:
    extends:
      file: docker-compose.yml
      service: harken
    # The first replica has the published port of the shared proxy.
    ports: !reset []

  caddy:
    environment:
      HARKEN_UPSTREAMS: harken:4280 harken-2:4280
      HARKEN_MOCK_UPSTREAMS: harken:4282 harken-2:4282
