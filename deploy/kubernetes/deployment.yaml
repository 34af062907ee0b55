apiVersion: apps/v1
kind: Deployment
metadata:
  name: gridsolve
spec:
  # The autoscaler sets the number of replicas.
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    spec:
      # A Service of our name would set GRIDSOLVE_PORT and more, which read as settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # The drain delay, then 30 s each for a last request to be held, arrive, be solved and leave.
      terminationGracePeriodSeconds: 135
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: gridsolve
      containers:
        - name: gridsolve
          image: gridsolve:1.0.0
          env:
            # Long enough for every proxy to hear that the pod is going.
            - name: GRIDSOLVE_DRAIN_DELAY_MS
              value: "10000"
          ports:
            - name: http
              containerPort: 8080
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 3
          # gridsolve fits its workers, memory budget and connections to the limits.
          resources:
            requests:
              cpu: "1"
              memory: 1408Mi
            limits:
              cpu: "2"
              memory: 1408Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
