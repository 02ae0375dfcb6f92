# Alert rules for Prometheus. They expect a scrape job named landfall.
groups:
  - name: landfall
    rules:
      - alert: LandfallDown
        expr: up{job="landfall"} == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "The server does not answer."}
      - alert: LandfallPaidTwice
        expr: landfall_last_audit_duplicates > 0
        labels: {severity: page}
        annotations: {summary: "An audit found a payment that was made twice."}
      - alert: LandfallQuarantine
        expr: landfall_quarantined_accounts > 0
        labels: {severity: page}
        annotations: {summary: "An account is in quarantine, and waits for a person."}
      - alert: LandfallWalletPaused
        expr: landfall_paused_wallets > 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "The payments of a wallet are paused."}
      - alert: LandfallPaymentWaits
        expr: landfall_oldest_waiting_seconds > 600
        for: 1m
        labels: {severity: page}
        annotations: {summary: "A payment has waited for over ten minutes."}
      - alert: LandfallEndpointRefused
        expr: landfall_endpoints{health="unusable"} > 0
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "An endpoint refuses Landfall, or is of another cluster."}
      - alert: LandfallLowOnSol
        expr: landfall_balance{token="SOL"} < 0.05
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "A wallet has little SOL left for fees."}
