# A cluster on three hosts that already exist. `npm run demo` builds it in the lab.
name: demo
ssh:
  user: admin # root, or a user who may use sudo
hosts:
  control-plane: [10.77.0.11]
  workers:
    - 10.77.0.12
    - 10.77.0.13
