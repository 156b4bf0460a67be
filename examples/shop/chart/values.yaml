# Built by the job, and in no registry. Kubernetes would try to pull a tag `latest`.
image: shop:ci
