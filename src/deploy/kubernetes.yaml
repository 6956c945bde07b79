# Two replicas on your PostgreSQL. Set the image, and point an Ingress at the Service:
#   kubectl create secret generic hopwise --from-literal=database-url=postgres://user:password@host/database
#   kubectl apply -f kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hopwise
spec:
  replicas: 2
  selector:
    matchLabels: {app: hopwise}
  template:
    metadata:
      labels: {app: hopwise}
    spec:
      # The Service would add HOPWISE_* variables, which read as settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 35
      containers:
        - name: hopwise
          image: registry.example.com/hopwise:1.3.0
          ports:
            - {name: http, containerPort: 8080}
            - {name: management, containerPort: 8081}
          env:
            - name: SPRING_DATASOURCE_URL
              valueFrom:
                secretKeyRef: {name: hopwise, key: database-url}
            # The probes and the metrics. The Service leaves this port out, so no Ingress publishes it.
            - {name: MANAGEMENT_SERVER_PORT, value: "8081"}
            # Where the ingress controller's requests come from. Narrow this to your pods' range.
            - {name: HOPWISE_PROXIES_TRUSTED, value: "10.0.0.0/8,100.64.0.0/10,172.16.0.0/12,192.168.0.0/16,fc00::/7"}
          resources:
            # A search keeps a core busy. With no limit on CPU, it also uses those that are idle.
            requests: {cpu: "1", memory: 512Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
          startupProbe:
            httpGet: {path: /actuator/health/liveness, port: management}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /actuator/health/liveness, port: management}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: management}
            timeoutSeconds: 5
          lifecycle:
            # Goes on serving while the pod is taken out of the Service.
            preStop:
              exec: {command: [sleep, "5"]}
      volumes:
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: hopwise
spec:
  selector: {app: hopwise}
  ports:
    - {name: http, port: 80, targetPort: http}
