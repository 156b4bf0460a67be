apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: '{{ .Release.Name }}'
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: '{{ .Release.Name }}' }
  maxReplicas: 3
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 80 }
