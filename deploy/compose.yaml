# nginx on http://127.0.0.1:8080, before two replicas. docs/deployment.md says how to add TLS.
name: gridsolve

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 125s # a request may take 30 s each to be held, arrive, be solved and leave

x-replica: &replica
  <<: *confined
  build: ..
  mem_limit: 1408m # the default budget of 1G, with room for the connections
  environment:
    GRIDSOLVE_TRUSTED_PROXIES: 172.29.80.10

# The addresses are fixed, because nginx looks the replicas up only once and they trust only it.
services:
  nginx:
    <<: *confined
    image: nginxinc/nginx-unprivileged:stable-alpine
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    tmpfs: [/tmp]
    depends_on:
      gridsolve-1: { condition: service_healthy }
      gridsolve-2: { condition: service_healthy }
    networks:
      default: { ipv4_address: 172.29.80.10 }

  gridsolve-1:
    <<: *replica
    networks:
      default: { ipv4_address: 172.29.80.11 }

  gridsolve-2:
    <<: *replica
    networks:
      default: { ipv4_address: 172.29.80.12 }

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.80.0/24 }]
