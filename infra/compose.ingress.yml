# Laid over docker-compose.yml where an existing ingress ends HTTPS: Caddy stays off, and Harken's ports are published.
services:
  harken:
    ports: ['${HARKEN_BIND:-127.0.0.1:4280}:4280', '${HARKEN_MOCK_BIND:-127.0.0.1:4282}:4282']

  caddy:
    profiles: [unused]
