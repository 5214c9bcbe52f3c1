# Laid over docker-compose.yml for a second replica. Add more in the same way.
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
