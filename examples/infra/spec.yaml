# A Slack bot for an infrastructure team.
# Shows channels: each offers its own commands, and one hands any other request to a person.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  env:
    dev: [개발, 개발계, 데브, development]
    staging: [스테이징, 스테이지, stg, stage]
    prod: [운영, 운영계, 프로덕션, 상용, 프로드, production, prd]
  service:
    api-gateway: [게이트웨이, API 게이트웨이, gateway, api gateway]
    auth: [인증, authentication]
    payment: [결제, 페이먼트]
    search: [검색]
    notification: [알림, 노티]

synonyms:
  - [파드, 팟, 레플리카, 인스턴스, pod, replica, instance]
  - [파라미터, 매개변수, parameter, param]
  - [파라미터 스토어, parameter store, SSM]
  - [NAT, 아웃바운드, outbound, egress]
  - [IP, 아이피]
  - [환경, environment, env]
  - [비용, 요금, 청구액, cost, spend, bill]

commands:
  nat_ip:
    description: The outbound (NAT) IP address of an environment
    patterns:
      - "[{env} [환경|서버]] NAT IP [주소] [알려주다]"
      - "[{env}] NAT IP [address] [(of|for|in) {env}]"
    examples:
      - 서버 NAT IP 알려주세요
      - "[개발](env) 환경에서 외부로 나가는 IP가 뭔가요?"
      - 방화벽 화이트리스트에 등록할 [운영](env) NAT IP 공유 부탁드립니다
      - 우리 서버 아웃바운드 IP 주소가 어떻게 되죠?
      - what's the NAT IP of [staging](env)?
      - which egress IP address does the [dev](env) environment use?
    params:
      env: {type: choice, lexicon: env, optional: true}

  register_parameter:
    description: Put a value in the parameter store
    confirm: true
    patterns:
      - "{env} [환경] (파라미터|파라미터 스토어) {name} [값] {value} (등록하다|추가하다|넣다|설정하다)"
      - (add|register|set|put) [parameter] {name} (to|as|with value) {value} (in|on|for) {env}
    examples:
      - "[운영](env) 파라미터 [/payment/timeout](name) 값 [30s](value)로 등록해줘"
      - "[스테이징](env) 파라미터 스토어에 [/search/page_size](name)=[50](value) 추가 부탁드립니다"
      - "[개발](env) 환경에 [/auth/log-level](name) 값을 [debug](value)로 넣어 주세요"
      - 키 [/notification/sender](name), 값 [noreply](value)로 [운영](env)에 파라미터 만들어 주세요
      - add parameter [/auth/issuer](name) = [acme](value) in [dev](env)
      - put [/gateway/region](name) with the value [ap-northeast-2](value) in the [staging](env) parameter store
    params:
      env: {type: choice, lexicon: env, names: [환경, environment]}
      name: {type: text, regex: "^/[A-Za-z0-9_./-]+$", names: [이름, name, 키, key]}
      value: {type: text, names: [값, value]}

  service_port:
    description: The port of a Kubernetes service
    patterns:
      - "[K8s] [{env} [환경]] {service} [서비스] 포트 [번호] [알려주다]"
      - "[{env}] {service} [service] port [number] [(in|on) {env}]"
    examples:
      - K8s [결제](service) 서비스 포트 알려줘
      - "[개발](env) 클러스터 [알림](service) 서버는 몇 번 포트 쓰나요?"
      - "[인증](service) 포트 번호가 어떻게 되죠?"
      - which port does [search](service) use?
      - what port is the [notification](service) service listening on in [dev](env)?
      - need the Kubernetes port of [auth](service)
    params:
      service: {type: choice, lexicon: service, names: [서비스, service]}
      env: {type: choice, lexicon: env, optional: true, names: [환경, environment]}

  deploy:
    description: Deploy a service
    confirm: true
    patterns:
      - "{service} [서비스] [{version} [버전]] {env} [환경|서버] (배포하다|릴리스하다|반영하다)"
      - (deploy|release|ship|roll out) {service} [service] [[version] {version}] (to|on|in) {env}
    examples:
      - "[인증](service) 서비스 [v1.4.2](version) [스테이징](env)에 배포해줘"
      - "[개발](env) 환경에 [알림](service) [3.0.1](version) 버전 올려 주세요"
      - "[검색](service) [운영](env) 배포 진행 부탁드립니다"
      - deploy [payment](service) to [prod](env)
      - push version [0.9.7](version) of the [gateway](service) to the [dev](env) environment
    params:
      service: {type: choice, lexicon: service, names: [서비스, service]}
      env: {type: choice, lexicon: env, names: [환경, environment]}
      version: {type: text, regex: '^v?\d+(\.\d+){1,2}$', optional: true, names: [버전, version]}

  scale:
    description: Set the number of replicas of a service
    confirm: true
    patterns:
      - "{env} [환경] {service} [서비스] 파드 [수] {replicas} [개|대] [늘리다|줄이다|맞추다|스케일하다]"
      - scale [up|down|out] {service} [service] (in|on) {env} [up|down] to {replicas} [replicas]
    examples:
      - "[운영](env) [검색](service) 파드 [다섯](replicas) 개로 늘려줘"
      - "[개발](env) 환경 [알림](service) 서비스 [1](replicas)대로 줄여 주세요"
      - "[스테이징](env) [인증](service) [4](replicas)개로 스케일 아웃 부탁드립니다"
      - "[게이트웨이](service) [운영](env) 레플리카 수를 [12](replicas)로 조정해 주세요"
      - scale [auth](service) in [dev](env) to [2](replicas) replicas
      - set the replica count of [notification](service) to [7](replicas) on [staging](env)
      - bump [prod](env) [gateway](service) to [nine](replicas) pods
    params:
      service: {type: choice, lexicon: service, names: [서비스, service]}
      env: {type: choice, lexicon: env, names: [환경, environment]}
      replicas: {type: integer, min: 0, max: 20, names: [파드, 레플리카, replicas]}

  cost_report:
    description: Cloud cost over a period
    patterns:
      - "{period} [AWS|클라우드|인프라] 비용 [리포트|내역] [알려주다|보여주다]"
      - "[AWS|cloud] cost [report] [for] {period}"
    examples:
      - "[지난달](period) AWS 비용 얼마야?"
      - "[올해](period) 클라우드 요금 총 얼마 나왔나요?"
      - "[최근 2주](period) 동안 AWS에 얼마 썼어?"
      - "[지난 분기](period) 인프라 비용 리포트 뽑아 주세요"
      - cost report for [last week](period)
      - how much did we spend on AWS [last quarter](period)?
      - what was the total cloud bill [last year](period)?
    params:
      period: {type: interval, prefer: past, ask: {ko: "어느 기간의 비용을 볼까요?", en: "For which period?"}}

  infra_request:
    description: Any other request for help with infrastructure
    free_text: true
    examples:
      - VPN 접속이 안 되는데 봐주실 수 있나요?
      - 신규 입사자 AWS 계정 생성 부탁드립니다
      - DB 읽기 권한을 받을 수 있을까요?
      - 도메인 인증서가 곧 만료되는데 갱신해 주세요
      - 보안 그룹에 사무실 대역 좀 열어 주실래요?
      - 빌드 러너 디스크가 꽉 찼어요. 확인 부탁드려요
      - 로그 보관용 S3 버킷이 하나 필요합니다
      - 대시보드에 지표가 안 올라오는데 원인 아시는 분 계신가요?
      - DNS 레코드 추가는 어디에 요청하면 되나요?
      - 배치 서버에서 타임아웃이 계속 납니다. 도와주세요
      - can someone give me access to the bastion?
      - the CI pipeline keeps failing, could anyone take a look?
      - I need a new IAM role for our data job
      - please restore last night's database snapshot
      - how do I get a kubeconfig for the cluster?
      - we're getting 502 errors from the load balancer, help please

ignore:
  - 점심 뭐 먹지
  - 참고로 공유합니다
  - 넵 확인했습니다
  - 빠른 처리 감사합니다
  - 다들 고생 많으셨어요
  - 배포 완료되었습니다
  - 오늘 오후에 반차입니다
  - 점검은 예정대로 끝났습니다
  - 재시작하니까 이제 잘 되네요
  - 커피 드실 분 계신가요
  - 회의록은 위키에 올려 두었습니다
  - fyi, the deploy finished
  - thanks, that fixed it
  - good morning everyone
  - heads up, I'm out on Friday
  - anyone up for lunch?
  - all green on my side

channels:
  infra-support:
    commands: [nat_ip, register_parameter, service_port, scale]
    default: infra_request
  aws-cost-alerts: {commands: [cost_report]}
  deploy-notifications: {commands: [deploy, scale]}
