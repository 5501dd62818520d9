# A development team's issue tracker, driven from chat.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  member:
    jihoon: [지훈, 박지훈]
    seoyeon: [서연, 김서연]
    minjae: [민재, 이민재]
    alex: [알렉스]
    priya: [프리야]
  status:
    todo: [할 일, 대기, to do]
    in_progress: [진행 중, 작업 중]
    review: [리뷰, 검토 중, in review]
    done: [완료]
  priority:
    low: [낮음]
    medium: [보통, normal]
    high: [높음]
    urgent: [긴급, critical]
  label:
    bug: [버그]
    frontend: [프론트엔드, 프론트]
    backend: [백엔드]
    security: [보안]
    docs: [문서, documentation]

synonyms:
  - [이슈, 티켓, issue, ticket]
  - [라벨, 태그, label, tag]
  - [마감일, 마감, 기한, due date, deadline]

rules:
  change: (바꾸다|변경하다|설정하다|하다)

commands:
  create_issue:
    description: Open a new issue
    patterns:
      - "{title} 이슈 (만들다|생성하다|등록하다)"
    examples:
      - "[로그인 오류](title) 이슈 만들어줘"
      - '"[결제 페이지 느림](title)" 티켓 [긴급](priority)으로 등록해 주세요'
      - "새 이슈: [푸시 알림 중복 발송](title)"
      - "create an issue titled [Broken footer link](title)"
      - 'open a [high](priority) priority ticket "[Search returns nothing](title)"'
    params:
      title: {type: text, max_length: 100, names: [제목, title]}
      priority: {type: choice, lexicon: priority, default: medium, names: [우선순위, priority]}

  assign_issue:
    description: Give an issue to a team member
    patterns:
      - "{issue} [이슈] {assignee}에게 (할당하다|배정하다)"
      - "assign [issue] {issue} to {assignee}"
    examples:
      - "[123](issue)번 이슈 [지훈](assignee)님한테 할당해줘"
      - "#[45](issue) 담당자 [서연](assignee)으로 바꿔줘"
      - "assign #[310](issue) to [Alex](assignee)"
      - "give ticket [77](issue) to [Priya](assignee)"
    params:
      issue: {type: integer, min: 1, names: [이슈, issue]}
      assignee: {type: choice, lexicon: member, names: [담당자, assignee]}

  set_status:
    description: Move an issue to another status
    patterns:
      - "{issue} [이슈] [상태] {status} (<change>|옮기다|처리하다)"
    examples:
      - "[88](issue)번 [진행 중](status)으로 바꿔줘"
      - "이슈 [201](issue) [완료](status) 처리"
      - "[15](issue)번 티켓 [닫아줘](status=done)"
      - "move #[52](issue) to [review](status)"
      - "mark issue [9](issue) as [done](status)"
      - "[close](status=done) #[140](issue)"
    params:
      issue: {type: integer, min: 1, names: [이슈, issue]}
      status: {type: choice, lexicon: status, names: [상태, status]}

  set_due:
    description: Set the due date of an issue
    patterns:
      - "{issue} [이슈] 마감일 {due} [<change>]"
    examples:
      - "[34](issue)번 마감일 [금요일](due)로 해줘"
      - "이슈 [190](issue) 기한을 [1월 15일](due)로 미뤄줘"
      - "set the due date of #[61](issue) to [next Monday](due)"
      - "issue [28](issue) is due [tomorrow](due)"
    params:
      issue: {type: integer, min: 1, names: [이슈, issue]}
      due: {type: date, min: today, names: [마감일, due date]}

  add_labels:
    description: Add labels to an issue
    examples:
      - "[72](issue)번에 [버그](labels) 라벨 붙여줘"
      - "#[19](issue)에 [백엔드](labels), [보안](labels) 태그 추가"
      - "add the [docs](labels) label to #[240](issue)"
      - "tag issue [56](issue) with [bug](labels) and [frontend](labels)"
    params:
      issue: {type: integer, min: 1, names: [이슈, issue]}
      labels: {type: choice, lexicon: label, list: true, names: [라벨, labels]}

  log_time:
    description: Record time spent on an issue
    examples:
      - "[101](issue)번에 [2시간](spent) 기록해줘"
      - "이슈 [67](issue) 작업 시간 [45분](spent) 추가"
      - "log [3 hours](spent) on #[12](issue)"
      - "add [30 min](spent) of work to issue [98](issue)"
    params:
      issue: {type: integer, min: 1, names: [이슈, issue]}
      spent: {type: duration, min: 5 minutes, max: 12 hours, names: [작업 시간, time spent]}

  list_issues:
    description: List issues, optionally of one member or in one status
    examples:
      - 이슈 목록 보여줘
      - "[민재](assignee) 담당 이슈 알려줘"
      - "[진행 중](status)인 티켓 뭐 있어?"
      - "show [Alex](assignee)'s issues"
      - "list tickets [in review](status)"
    params:
      assignee: {type: choice, lexicon: member, optional: true}
      status: {type: choice, lexicon: status, optional: true}

  delete_issue:
    description: Delete an issue for good
    confirm: true
    roles: [admin]
    patterns:
      - "{issue} [이슈] 삭제하다"
    examples:
      - "[300](issue)번 이슈 삭제해줘"
      - "티켓 [41](issue) 지워 주세요"
      - "delete issue [18](issue)"
      - "delete #[265](issue) permanently"
    params:
      issue: {type: integer, min: 1, names: [이슈, issue]}

ignore: [확인했습니다, 이슈가 너무 많네, 고생하셨어요, LGTM, good morning, nice work]
