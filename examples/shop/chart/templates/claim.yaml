apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: '{{ .Release.Name }}'
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 100Mi }
