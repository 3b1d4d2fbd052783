format: 1
terms:
- {es: [arrecife], en: [reef]}
