apiVersion: apps/v1
kind: Deployment
metadata:
  name: '{{ .Release.Name }}'
spec:
  selector:
    matchLabels: { app: '{{ .Release.Name }}' }
  template:
    metadata:
      labels: { app: '{{ .Release.Name }}' }
    spec:
      # httpd does not end on SIGTERM.
      terminationGracePeriodSeconds: 1
      containers:
        - name: web
          image: '{{ .Values.image }}'
          ports: [{ name: http, containerPort: 8080 }]
          readinessProbe:
            httpGet: { path: /, port: http }
            periodSeconds: 2
          resources:
            requests: { cpu: 50m, memory: 16Mi }
          volumeMounts: [{ name: data, mountPath: /data }]
      volumes:
        - name: data
          persistentVolumeClaim: { claimName: '{{ .Release.Name }}' }
