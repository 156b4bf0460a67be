// All that is loaded on demand, as one file of the bundle.
export * as aws from '@aws-sdk/client-ec2'
export * as balancing from '@aws-sdk/client-elastic-load-balancing-v2'
export { fromWebToken } from '@aws-sdk/credential-provider-web-identity'
