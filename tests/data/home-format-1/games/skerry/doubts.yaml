format: 1
noted:
- Is there a kraken?
dismissed: []
