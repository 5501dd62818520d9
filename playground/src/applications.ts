// The example applications, and what to try on each.

import assistant from "../../examples/assistant/spec.yaml?raw";
import booking from "../../examples/booking/spec.yaml?raw";
import camera from "../../examples/camera/spec.yaml?raw";
import diner from "../../examples/diner/spec.yaml?raw";
import infra from "../../examples/infra/spec.yaml?raw";

export interface Application {
  name: string;
  title: string;
  spec: string;
  /** The JSON of what its host would send with each message. */
  request: string;
  suggestions: [string, ...string[]];
}

export const APPLICATIONS: [Application, ...Application[]] = [
  {
    name: "camera",
    title: "Camera settings",
    spec: camera,
    request: "",
    suggestions: [
      "사람 임계값 영점육으로 맞춰줘",
      "chnage the car treshold to 0.25",
      "타겟에 멧돼지 추가해 줘",
      "차 임계값 0.5 말고 0.65로 해 줘",
      "나무 임계값 3으로 설정",
      "나무는 타겟에서 빼지 마세요",
      "list forklift alerts from last month",
    ],
  },
  {
    name: "booking",
    title: "Sports centre",
    spec: booking,
    request: '{"roles": ["staff"]}',
    suggestions: [
      "모레 오후 네 시부터 한 시간 반 회의실 일곱 명 잡아 주세요",
      "book the pool Friday at 6pm, no, 7pm",
      "강당 대관하고 싶습니다",
      "펜싱 강습도 있어요?",
      "refund 15,000 won to 010-0000-1357",
    ],
  },
  {
    name: "diner",
    title: "Ordering at a diner",
    spec: diner,
    request: "",
    suggestions: ["치즈버거 2개 콜라 2잔 주세요", "불버 하나 감튀 하나요", "치즈버거 양파랑 피클 빼고 두 개 주세요"],
  },
  {
    name: "infra",
    title: "Slack infra bot",
    spec: infra,
    request: '{"channel": "infra-support"}',
    suggestions: [
      "개발이랑 운영 NAT IP 알려 주세요",
      "register /payment/currency = KRW in staging",
      "운영 인증 파드 64개로 늘려 주세요",
      "그라파나 편집 권한 좀 주실 수 있을까요?",
      "주말 잘 보내세요!",
    ],
  },
  {
    name: "assistant",
    title: "Personal assistant",
    spec: assistant,
    request: "",
    suggestions: [
      "다음 주 목요일까지 논문 초안 써야 돼",
      "note that the gym fee is $35",
      "코스닥 지수 알려 주고 형한테 전화 걸어 줘",
      "형한테는 문자 보내지 마",
    ],
  },
];
