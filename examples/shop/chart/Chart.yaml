apiVersion: v2
name: shop
description: A small application that needs all five add-ons
version: 0.1.0
