version: 1
keys:
  desk:
    key: a-sample-key-that-opens-nothing
    specs: [v1]
    per_minute: 600
    burst: 100
    may_set: [now, answers]
    fixed: {user: u1, tz: Asia/Seoul, locale: ko-KR, channel: desk, roles: [owner], state: {balance: 50000}}
    metrics: true
