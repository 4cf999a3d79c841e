# The bridge as a sidecar of the metastore. Take the container `bridge`, its volume and the service's port into
# your own manifests. Each pod has its own bridge, so a client's login stays with one metastore.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: metastore
spec:
  replicas: 2
  selector:
    matchLabels: {app: metastore}
  template:
    metadata:
      labels: {app: metastore}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9085"}
    spec:
      # The bridge answers the calls in flight before it exits.
      terminationGracePeriodSeconds: 120
      containers:
        - name: metastore
          image: your-metastore
          ports:
            - {name: hive-4, containerPort: 9083}
          lifecycle:
            # It has to outlive the bridge's last calls.
            preStop: {sleep: {seconds: 60}}
        - name: bridge
          # Built from the Dockerfile of compat.
          image: compat
          args:
            - bridge
            - --listen=0.0.0.0:9084
            - --target=127.0.0.1:9083
            - --admin=0.0.0.0:9085
            - --log-format=json
          ports:
            - {name: thrift, containerPort: 9084}
            - {name: admin, containerPort: 9085}
          # It opens its ports after a first check of the metastore, which can take some seconds.
          startupProbe:
            httpGet: {path: /healthz, port: admin}
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: {path: /healthz, port: admin}
          readinessProbe:
            httpGet: {path: /readyz, port: admin}
            periodSeconds: 5
          lifecycle:
            # Until the service sends it no new clients.
            preStop: {sleep: {seconds: 5}}
          resources:
            requests: {cpu: 100m, memory: 256Mi}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            # A large reply waits here for a slow client.
            - {name: bridge-tmp, mountPath: /tmp}
      volumes:
        - {name: bridge-tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: metastore
spec:
  selector: {app: metastore}
  ports:
    - {name: thrift, port: 9083, targetPort: thrift}
