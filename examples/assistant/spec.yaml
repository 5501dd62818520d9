# The first step of a personal assistant: it sorts each message into six kinds, and a message may
# hold several. The vocabulary is open, so the commands are `free_text` and have many examples.
version: 1
locale: ko-KR
timezone: Asia/Seoul
confidence: 0.8 # a wrong kind costs little here, so less certainty will do
trust_llm: true # the next step reads the message itself, so a route needs no confirmation

commands:
  small_talk:
    description: Chat, or a question that general knowledge answers
    free_text: true
    examples:
      - 안녕
      - 오늘 뭐 먹지?
      - 좋은 아침이야
      - 잘 자, 내일 보자
      - 고마워, 덕분에 살았다
      - 너는 이름이 뭐야?
      - 넌 뭘 좋아해?
      - 심심한데 얘기나 하자
      - 아 너무 피곤하다
      - 기분이 좀 우울해
      - 오늘 하루 진짜 길었어
      - 배고파 죽겠네
      - ㅋㅋㅋ 그거 웃기다
      - 반가워요, 잘 지냈어요?
      - 수고했어
      - 미안, 내가 착각했네
      - 재밌는 얘기 하나 해줘
      - 수수께끼 내 봐
      - 응원 한마디 해 줄래?
      - 주말에 뭐 하고 놀까
      - 볼 만한 영화 추천해줘
      - 야식 메뉴 좀 골라 줘
      - 하늘은 왜 파란색이야?
      - 캐나다 수도가 어디야?
      - 훈민정음은 누가 만들었어?
      - 인플레이션이 무슨 뜻이야?
      - 블랙홀이 뭔지 쉽게 설명해줘
      - 된장찌개 끓이는 법 알려줘
      - 바이러스랑 세균은 차이가 뭐야?
      - 사과는 영어로 뭐라고 해?
      - 1마일은 몇 킬로미터야?
      - 잠이 안 올 때는 어떻게 하면 좋아?
      - 임진왜란은 언제 일어났지?
      - 자바에서 문자열은 어떻게 비교해?
      - 고양이는 왜 골골거려?
      - 인공지능에 대해 어떻게 생각해?
      - 피타고라스 정리가 뭐였더라
      - why is the ocean salty?
      - tell me a joke
      - hello there
      - hi, how are you doing?
      - good night
      - thanks a lot, you're the best
      - who are you?
      - I'm so bored
      - I feel great today
      - haha that's funny
      - do you like music?
      - what should I cook for dinner?
      - recommend a good novel
      - why do leaves change colour?
      - what's the capital of Portugal?
      - who wrote Hamlet?
      - explain how vaccines work
      - what does serendipity mean?
      - how do I boil an egg?
      - how many legs does a spider have?
      - what is the difference between a frog and a toad?
      - give me a fun fact
      - any tips for sleeping better?

  recall:
    description: Fetch something that the user saved earlier
    free_text: true
    examples:
      - GOOGL 평단가 얼마야?
      - 내 사물함 번호 뭐였지?
      - 우리 집 와이파이 비밀번호 뭐더라
      - 내 계좌번호 알려줘
      - 차 어디에 주차했더라?
      - 엄마 생신이 언제였지?
      - 저번에 저장한 맛집 이름 뭐야?
      - 내가 메모해 둔 거 보여줘
      - 전에 적어 놓은 주소 찾아줘
      - 삼성전자 내가 얼마에 샀었지?
      - 애플 주식 몇 주 갖고 있지?
      - 내 테슬라 매수가 얼마였어?
      - 지훈이 전화번호 저장해 둔 거 있어?
      - 현관 비번 기억나?
      - 내 혈액형 뭐라고 했었지?
      - 여권 어디에 뒀다고 했지?
      - 지난번에 말한 책 제목이 뭐였더라
      - 기록해 둔 몸무게 좀 불러와 줘
      - 내 사번이 몇 번이야?
      - 우리 결혼기념일 며칠이야?
      - 월세 얼마라고 적어 놨어?
      - 아빠 신발 사이즈 몇이었지?
      - 회의 때 남긴 메모 다시 읽어 줘
      - 저장된 운전면허 번호 확인해 줘
      - 수아한테 빌려준 돈 얼마였지?
      - 보험 만기일 언제라고 했더라?
      - 내 할 일 목록에 뭐 있어?
      - 이번 주 내 일정 뭐였지?
      - 장보기 목록 보여 줘
      - 내가 무슨 알레르기 있다고 했는지 기억해?
      - 예전에 알려준 레시피 꺼내 줘
      - 제 차량 번호가 어떻게 되죠?
      - 치과 예약 몇 시였지?
      - 어제 내가 뭐 저장했어?
      - 내 노트에 이사 업체 연락처 있나?
      - 적어 둔 여행 준비물 메모 꺼내 줘
      - what were the sizes that I gave you for the curtains?
      - my saved licence plate, please
      - what's my passport number?
      - where did I park the car?
      - what was the wifi password again?
      - when is my sister's birthday?
      - what did I pay for my Apple shares?
      - what's my average price on NVDA?
      - show me my saved notes
      - find the address I saved last week
      - do you remember my locker code?
      - what did I tell you about the landlord?
      - pull up my note on the budget meeting
      - remind me what my blood type is
      - where did I put the spare key?
      - how much did I lend Tom?
      - what's on my to-do list?
      - which wine did I say I liked?
      - what is Dana's phone number?
      - read back my shopping list
      - did I save my membership number?
      - when was my dentist appointment?
      - how many shares of Tesla do I own?
      - look in my notes for the gate code

  store:
    description: Save a fact or a note for later
    free_text: true
    params:
      amount: {type: money, optional: true}
    examples:
      - GOOGL [245달러](amount)로 저장해줘
      - 내 사물함 번호 317번이야, 기억해 줘
      - 와이파이 비밀번호는 maple2024라고 적어 둬
      - 차 지하 3층 C구역에 세웠어. 메모해 줘
      - 엄마 생신은 음력 4월 8일이야 기억해
      - 삼성전자 평단가 [71,000원](amount)으로 기록해줘
      - 월세 [65만 원](amount)이라고 저장
      - 수아한테 [3만 원](amount) 빌려준 거 적어 놔
      - 점심값 [9,500원](amount) 기록해 줘
      - 테슬라 [310달러](amount)에 샀어, 저장해 둬
      - 여권은 안방 서랍에 있다고 메모해 놔
      - 나 땅콩 알레르기 있는 거 기억해 둬
      - 지훈이 번호 010-0000-4821 저장해 줘
      - "메모: 회의실 프로젝터는 HDMI만 됨"
      - 오늘 몸무게 68.4 기록
      - 이 주소 저장해 주세요 마포구 성산로 12
      - 내 사번은 20417이야
      - 우리 집 현관 비번은 4826이야
      - 아빠 신발 사이즈 265인 거 잊지 마
      - 아이디어 하나 적어 줘, 동네 산책 지도 앱
      - 읽을 책 목록에 토지 추가해 줘
      - 결혼기념일 5월 14일로 저장해 줄래?
      - 팀장님은 커피 안 드신다는 거 알아 둬
      - 관리비 [18만 원](amount) 나왔다고 메모
      - 이거 나중에 보게 노트에 남겨 줘
      - 애플 12주 보유 중이라고 기록해 놔
      - 내 혈액형은 O형이야. 기억해 줘
      - 엔비디아 매수가 [128달러](amount)로 업데이트해 줘
      - 축의금 [10만 원](amount) 낸 거 기록해 주세요
      - 단골 미용실 이름은 봄헤어라고 저장해
      - 계좌번호 좀 메모해 둘래? 110-000-123456
      - 방금 그 식당 맛있었다고 적어 두자
      - 자전거는 역 앞에 세워 뒀다고 메모해 줘
      - "이것도 메모: 큰이모는 매운 거 못 드심"
      - 이 글귀 마음에 든다, 저장해 줘
      - "note: the fuse box is in the hall cupboard"
      - "keep this for later: the bakery shuts on Mondays"
      - save the fact that Priya drinks decaf
      - remember that my locker is B12
      - save my Apple average price as [$182](amount)
      - note that the spare key is under the blue pot
      - "make a note: the boiler was serviced in May"
      - my wifi password is maple2024, keep that
      - write down that I lent Tom [40 dollars](amount)
      - log [$12.50](amount) for lunch
      - "store this address: 14 Elm Street"
      - remember I parked on level three
      - my sister's birthday is June 9, remember that
      - jot down an idea for a podcast about maps
      - keep in mind that I'm allergic to shellfish
      - record my weight as 71 kg
      - I bought NVDA at [128 dollars](amount), save it
      - save Dana's number, 555-0142
      - for the record, my rent is [900 euros](amount)
      - add Dune to my reading list
      - my employee ID is 20417
      - don't forget that Mia likes tulips
      - "put this in my notes: the gate code is 4826"
      - take a note that the client prefers email
      - please memorise my membership number 88231

  task:
    description: Register something that the user has to do
    free_text: true
    params:
      due: {type: date, optional: true}
    examples:
      - "[내일](due)까지 보고서 제출해야 해"
      - "[금요일](due)까지 세금 내야 돼"
      - "[모레](due) 세탁소에서 옷 찾아야 함"
      - 우유 사야 해
      - 치과에 전화해야 하는데
      - "[다음 주 월요일](due)까지 발표 자료 만들어야 해요"
      - 할 일에 화장실 청소 추가해줘
      - "할 일 등록: 자동차 검사 받기"
      - "[오늘](due) 안에 메일 답장해야겠다"
      - "[15일](due)까지 카드값 입금하기"
      - "[목요일](due)이 과제 마감이야"
      - 도서관 책 [토요일](due)까지 반납해야 됨
      - 투두에 운동화 빨기 넣어 줘
      - 엄마 선물 주문하는 거 잊으면 안 돼
      - "[4월 2일](due)까지 계약서 검토 끝내야 합니다"
      - 여권 갱신해야 되는데 할 일로 잡아 줘
      - "[내일](due) 은행 가야 돼"
      - 택배 반품 보내야지
      - "[수요일](due)까지 견적서 보내기로 했어"
      - 보험 서류 준비할 것
      - "[이번 주 일요일](due)까지 이삿짐 싸야 한다"
      - 강아지 예방접종 맞혀야 해
      - "[다음 달 1일](due)까지 수강 신청 해야 함"
      - 전구 갈기 할 일 목록에 올려 줘
      - "[화요일](due)까지 코드 리뷰 마쳐야 돼"
      - 경비 정산 [25일](due)까지 꼭 해야 해
      - 해야 할 일 하나 추가, 안경 맞추기
      - "[모레](due)까지 이력서 고쳐서 내야 하거든"
      - 건강검진 예약 잡아야겠어
      - 원고 기한이 [6월 10일](due)까지야, 태스크로 등록해 줘
      - "[오늘](due) 분리수거 해야 한다"
      - 집주인한테 연락드려야 해요
      - 회의록 정리하기 태스크 만들어 줘
      - please put mend the fence on my list of tasks
      - I need to renew my visa by [March 3](due)
      - I have to pay the electricity bill by [Friday](due)
      - add buy batteries to my to-do list
      - "todo: clean the garage"
      - I must finish the slides by [tomorrow](due)
      - gotta call the plumber
      - the essay is due [next Monday](due)
      - I should book a haircut
      - need to return the library books on [Saturday](due)
      - create a task to review the contract
      - I've got to send the invoice [today](due)
      - put water the plants on my task list
      - the deadline for my tax return is [May 31](due)
      - I still need to pick up the dry cleaning
      - "new task: update the budget sheet by [Wednesday](due)"
      - I'm supposed to submit expenses by [the 25th](due)
      - I mustn't forget to order Mum's present
      - have to get the car inspected by [April 2](due)
      - I promised to reply to Sam by [Thursday](due)
      - we need to buy milk

  lookup:
    description: Live outside information, such as weather, prices and current events
    free_text: true
    examples:
      - 오늘 날씨 어때
      - 북한 요즘 어때
      - 내일 부산에 비 와?
      - 지금 밖에 몇 도야?
      - 이번 주말 제주도 날씨 알려줘
      - 미세먼지 심해?
      - 우산 챙겨야 할까?
      - 태풍 지금 어디쯤이야?
      - 엔화 환율 얼마야?
      - 유로 환율 좀 알려 주세요
      - 삼성전자 주가 지금 얼마야?
      - 애플 현재가 확인해 줘
      - 코스피 오늘 올랐어?
      - 나스닥 어떻게 마감했어?
      - 이더리움 시세 어때
      - 요즘 금값 얼마나 해?
      - 휘발유 가격 검색해 줘
      - 기준금리 지금 몇 퍼센트야?
      - 오늘 주요 뉴스 뭐 있어?
      - 반도체 관련 최신 소식 찾아줘
      - 중동 상황 어떻게 돼 가?
      - 선거 결과 나왔어?
      - 요즘 무슨 이슈가 화제야?
      - 어제 야구 누가 이겼어?
      - 축구 대표팀 다음 경기 언제야?
      - 프리미어리그 순위 알려줘
      - 강변북로 지금 막혀?
      - 지하철 2호선 지연되고 있어?
      - 도쿄행 항공권 최저가 알아봐 줘
      - 이번 주 개봉한 영화 뭐야?
      - 근처에 문 연 약국 있어?
      - 로또 당첨 번호 조회해 줘
      - 방금 지진 났어?
      - 서울 아파트값 최근 동향 어때?
      - 도지코인 시세 알려줘
      - 다음 주 강릉 기온 예보 어때
      - can you check whether the trains are on time?
      - what's the dollar rate today?
      - how's the weather in Busan?
      - will it snow tomorrow?
      - what's the forecast for the weekend?
      - is the air quality bad right now?
      - what is Apple trading at?
      - current price of ethereum
      - how is the stock market doing?
      - check the yen to won exchange rate
      - how much is oil these days?
      - any breaking news?
      - show me today's headlines
      - what's the latest on the election?
      - what's going on in Taiwan lately?
      - who won the game last night?
      - what's the score in the Arsenal match?
      - how is traffic on the way to the airport?
      - is flight KE081 delayed?
      - search the web for the newest iPhone reviews
      - which films are playing this week?
      - find a pharmacy that is open near me
      - did the Fed cut interest rates?

  capability:
    description: Something that the assistant itself carries out, such as sending or deleting
    free_text: true
    params:
      at: {type: datetime, optional: true}
    examples:
      - 은수한테 [3시](at)에 알림 보내줘
      - 이번 주 일정 다 지워줘
      - "[내일 아침 7시](at)에 깨워줘"
      - "[저녁 8시](at)에 약 먹으라고 알려줘"
      - "[30분 뒤](at)에 알람 울려 줘"
      - "[오후 4시](at)에 리마인드 해 줘"
      - 엄마한테 늦는다고 문자 보내 줘
      - 팀장님께 회의록 메일로 전달해 주세요
      - 지훈이한테 전화 걸어 줘
      - 수아에게 생일 축하한다고 카톡 보내
      - 단톡방에 이 링크 공유해 줘
      - "[금요일 오후 2시](at)에 회의 일정 잡아 줘"
      - 캘린더에 [모레 저녁 6시](at) 동창회 넣어 줘
      - 치과 일정 [목요일 11시](at)로 옮겨 줘
      - 점심 약속 취소해 줘
      - 알람 전부 꺼 줘
      - 저장한 메모 다 삭제해
      - 와이파이 비밀번호 기록 지워 줘
      - 끝난 할 일 목록에서 없애 줘
      - 타이머 맞춰 줘
      - 잔잔한 음악 틀어 줘
      - 거실 불 꺼 줘
      - 방해 금지 모드 켜 줄래?
      - 내 메모 파일로 내보내 줘
      - "[밤 10시](at)에 민호한테 메시지 예약 발송해 줘"
      - 그 메일에 알겠다고 답장해 줘
      - 참석자들한테 초대장 보내 주세요
      - 택시 불러 줘
      - 대화 기록 초기화해 줘
      - 알림 설정 해제해 줘
      - "[내일 오전 9시](at)에 알림 설정해 줘"
      - 동생한테 도착했다고 전해 줘
      - send Dana a reminder at [5pm](at)
      - wake me up [tomorrow at 6:30](at)
      - set an alarm for [7am](at)
      - remind me [in 20 minutes](at) to check the oven
      - ping me at [noon](at)
      - text Mum that I'm running late
      - text Alex that the train is stuck
      - wipe my search history
      - could you archive the old mail in my inbox?
      - 협력사에 안내 메일 보내 주세요
      - email the minutes to the team
      - call Tom
      - send a message to Sam saying happy birthday
      - forward that mail to my manager
      - schedule a meeting with Mia on [Friday at 2pm](at)
      - move my dentist appointment to [Thursday at 11am](at)
      - cancel my lunch meeting
      - clear my calendar
      - delete all of my notes
      - erase the saved wifi password
      - remove the finished tasks
      - turn off every alarm
      - start a timer
      - play some jazz
      - share my shopping list with Alex
      - export my notes as a file
      - notify the team at [9am](at) that the office is closed
      - tell Jin I'm on my way
