FROM busybox
COPY www /www
USER 65534
CMD ["httpd", "-f", "-v", "-p", "8080", "-h", "/www"]
