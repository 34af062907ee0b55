#!/bin/bash
# Has docker-compose read the compose file, and a Kubernetes API server of its own, on loopback,
# admit the Kustomize base under the "restricted" standard. No container runs.
# shellcheck source=tests/deploy/common.sh
. "$(dirname "$0")/common.sh"
for tool in docker-compose kubectl kube-apiserver etcd; do
    command -v $tool >/dev/null || fail "$tool is not on PATH; docs/deployment.md says how to get it"
done
"$root/scripts/need" jq openssl

holds "the compose file is valid" \
    docker-compose --file "$root/deploy/compose.yaml" config --format json --output compose.json
proxy=$(jq -r .services.nginx.networks.default.ipv4_address compose.json)
replicas=$(sed -En 's/^ *server (.*):8080.*/\1/p' "$root/deploy/nginx.conf")
for replica in ${replicas:?}; do
    expect "$replica, which nginx names, trusts nginx" "^$proxy\$" \
        "$(jq -r ".services.\"$replica\".environment.GRIDSOLVE_TRUSTED_PROXIES" compose.json)"
done

# etcd wants its socket files named like a host and port.
etcd --data-dir etcd --listen-client-urls unix://etcd:0 --advertise-client-urls unix://etcd:0 \
    --listen-peer-urls unix://peer:0 &>etcd.log &
etcd=$!
token=$(openssl rand -hex 16)
echo "$token,test,test,system:masters" >tokens.csv
openssl genrsa -out accounts.key 2>/dev/null
kube-apiserver --etcd-servers unix://etcd:0 --cert-dir certificates --token-auth-file tokens.csv \
    --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port 26443 \
    --endpoint-reconciler-type none --service-account-issuer test \
    --service-account-key-file accounts.key --service-account-signing-key-file accounts.key \
    &>apiserver.log &
# The API server cannot stop without etcd.
trap 'kill -KILL $! $etcd; clean_up 2>/dev/null' EXIT

kube() {
    kubectl --kubeconfig /dev/null --cache-dir cache --server https://127.0.0.1:26443 \
        --certificate-authority certificates/apiserver.crt --token "$token" "$@"
}

await 90 kube get --raw /readyz
await 30 kube label namespace default pod-security.kubernetes.io/warn=restricted
holds "Kubernetes admits the base without a warning" \
    kube apply --validate=strict --warnings-as-errors --kustomize "$root/deploy/kubernetes"
expect "the same server objects to a pod that is not confined" 'violate PodSecurity' \
    "$(kube create deployment unconfined --image gridsolve --dry-run=server 2>&1)"
