# Each shipped alert stays quiet in good times and fires in bad ones. tests/api/check-alerts runs this.
rule_files: [../../resources/packaging/landfall-alerts.yml]
tests:
  - interval: 1m
    input_series: [{series: 'up{job="landfall"}', values: 1x4 0x30}]
    alert_rule_test:
      - {eval_time: 4m, alertname: LandfallDown, exp_alerts: []}
      - eval_time: 20m
        alertname: LandfallDown
        exp_alerts:
          - exp_labels: {severity: page, job: landfall}
            exp_annotations: {summary: "The server does not answer."}
  - interval: 1m
    input_series: [{series: 'landfall_last_audit_duplicates', values: 0x4 1x30}]
    alert_rule_test:
      - {eval_time: 4m, alertname: LandfallPaidTwice, exp_alerts: []}
      - eval_time: 20m
        alertname: LandfallPaidTwice
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "An audit found a payment that was made twice."}
  - interval: 1m
    input_series: [{series: 'landfall_quarantined_accounts', values: 0x4 1x30}]
    alert_rule_test:
      - {eval_time: 4m, alertname: LandfallQuarantine, exp_alerts: []}
      - eval_time: 20m
        alertname: LandfallQuarantine
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "An account is in quarantine, and waits for a person."}
  - interval: 1m
    input_series: [{series: 'landfall_paused_wallets', values: 0x4 1x30}]
    alert_rule_test:
      - {eval_time: 4m, alertname: LandfallWalletPaused, exp_alerts: []}
      - eval_time: 20m
        alertname: LandfallWalletPaused
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "The payments of a wallet are paused."}
  - interval: 1m
    input_series: [{series: 'landfall_oldest_waiting_seconds{wallet="a"}', values: 5x4 900x30}]
    alert_rule_test:
      - {eval_time: 4m, alertname: LandfallPaymentWaits, exp_alerts: []}
      - eval_time: 20m
        alertname: LandfallPaymentWaits
        exp_alerts:
          - exp_labels: {severity: page, wallet: a}
            exp_annotations: {summary: "A payment has waited for over ten minutes."}
  - interval: 1m
    input_series: [{series: 'landfall_endpoints{health="unusable"}', values: 0x4 1x30}]
    alert_rule_test:
      - {eval_time: 4m, alertname: LandfallEndpointRefused, exp_alerts: []}
      - eval_time: 20m
        alertname: LandfallEndpointRefused
        exp_alerts:
          - exp_labels: {severity: ticket, health: unusable}
            exp_annotations: {summary: "An endpoint refuses Landfall, or is of another cluster."}
  - interval: 1m
    input_series: [{series: 'landfall_balance{wallet="a",token="SOL"}', values: 3x4 0.01x30}]
    alert_rule_test:
      - {eval_time: 4m, alertname: LandfallLowOnSol, exp_alerts: []}
      - eval_time: 20m
        alertname: LandfallLowOnSol
        exp_alerts:
          - exp_labels: {severity: ticket, wallet: a, token: SOL}
            exp_annotations: {summary: "A wallet has little SOL left for fees."}
