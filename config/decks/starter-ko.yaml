# The questions are model-written.
format: 1
title: 두루두루 상식 퀴즈
description: 지리, 역사, 과학, 옛이야기, 음식, 스포츠를 온 가족이 함께 풀어요.
language: ko
categories:
  - name: 지리
    colour: red
    cards:
      - question: 대한민국에서 가장 큰 섬은?
        answer: [제주도, 제주]
      - question: 한라산 꼭대기에 있는 호수의 이름은?
        answer: 백록담
      - question: 서울을 가로질러 흐르는 큰 강은?
        answer: 한강
      - question: 해운대 해수욕장이 있는 도시는?
        answer: 부산
      - question: 한반도에서 가장 높은 산은?
        answer: 백두산
      - question: 에펠탑이 있는 프랑스의 수도는?
        answer: 파리
      - question: 세계에서 가장 넓은 바다는?
        answer: 태평양
      - question: 기자의 피라미드가 있는 나라는?
        answer: 이집트
      - question: 불국사와 첨성대가 있는 도시는?
        choices: [공주, 경주, 전주, 부여]
        answer: 경주
      - question: 호주의 수도는?
        choices: [시드니, 멜버른, 퍼스, 캔버라]
        answer: 캔버라
      - question: 녹차밭으로 이름난 전라남도의 고장은?
        choices: [보성, 춘천, 안동, 천안]
        answer: 보성
      - question: 하회 마을이 있는 도시는?
        choices: [수원, 강릉, 안동, 여수]
        answer: 안동
      - question: 울릉도와 독도가 있는 바다는?
        answer: 동해
      - question: 일본의 수도는?
        answer: 도쿄
      - question: 만리장성이 있는 나라는?
        answer: 중국
      - question: 세계에서 가장 높은 산은?
        answer: 에베레스트산
      - question: 대한민국에서 가장 긴 강은?
        choices: [섬진강, 낙동강, 영산강, 금강]
        answer: 낙동강
      - question: 사하라 사막이 있는 대륙은?
        choices: [남아메리카, 아프리카, 아시아, 유럽]
        answer: 아프리카
  - name: 역사
    colour: orange
    cards:
      - question: 훈민정음을 만든 조선의 왕은?
        answer: [세종 대왕, 세종]
      - question: 한산도 대첩을 이끈 장군은?
        answer: 이순신
      - question: 고려를 세운 사람은?
        answer: [왕건, 태조 왕건]
      - question: 조선을 세운 사람은?
        answer: [이성계, 태조 이성계]
      - question: 『동의보감』을 쓴 조선의 의관은?
        answer: 허준
      - question: 대동여지도를 만든 사람은?
        answer: 김정호
      - question: 어린이날을 만드는 데 앞장선 사람으로, 호가 ‘소파’인 인물은?
        answer: 방정환
      - question: 팔만대장경판을 보관하고 있는 합천의 절은?
        answer: 해인사
      - question: 수원 화성을 쌓게 한 왕은?
        choices: [태종, 세조, 정조, 고종]
        answer: 정조
      - question: 조선 시대의 자격루는 무엇일까요?
        choices: [해시계, 물시계, 나침반, 저울]
        answer: 물시계
      - question: 신라의 첫 여왕은?
        choices: [선덕 여왕, 진덕 여왕, 진성 여왕]
        answer: 선덕 여왕
      - question: 측우기로 잰 것은?
        choices: [바람의 세기, 별의 높이, 쌀의 무게, 비의 양]
        answer: 비의 양
      - question: 고조선을 세웠다고 전해지는 사람은?
        answer: [단군, 단군왕검]
      - question: 광복절은 몇 월 며칠일까요?
        answer: "8월 15일"
      - question: 아우내 장터에서 만세 운동을 이끈 이화 학당 학생은?
        answer: 유관순
      - question: 오만 원권 지폐에 그려진 인물은?
        answer: 신사임당
      - question: 고구려를 세운 사람은?
        choices: [온조, 박혁거세, 주몽, 대조영]
        answer: 주몽
      - question: 살수 대첩을 이끈 장군은?
        choices: [강감찬, 을지문덕, 계백, 김유신]
        answer: 을지문덕
  - name: 과학
    colour: yellow
    cards:
      - question: 올챙이가 자라면 무엇이 될까요?
        answer: [개구리, 두꺼비]
      - question: 태양계에서 가장 큰 행성은?
        answer: 목성
      - question: 곤충의 다리는 몇 개일까요?
        answer: 6개
      - question: 지구 둘레를 도는 자연 위성은?
        answer: 달
      - question: 1기압에서 물은 섭씨 몇 도에서 끓을까요?
        answer: 100도
      - question: 온몸으로 피를 보내는 펌프 같은 기관은?
        answer: 심장
      - question: 식물이 빛을 받아 양분을 만드는 일을 무엇이라고 할까요?
        answer: 광합성
      - question: 물고기가 물속에서 숨 쉴 때 쓰는 기관은?
        answer: 아가미
      - question: 다음 중 포유류는?
        choices: [상어, 고래, 펭귄, 거북]
        answer: 고래
      - question: 자석에 붙는 것은?
        choices: [유리구슬, 나무젓가락, 철 못, 고무줄]
        answer: 철 못
      - question: 태양에 가장 가까운 행성은?
        choices: [수성, 금성, 지구, 화성]
        answer: 수성
      - question: 공기 중에 가장 많은 기체는?
        choices: [산소, 수소, 이산화 탄소, 질소]
        answer: 질소
      - question: 거미의 다리는 몇 개일까요?
        answer: "8개"
      - question: 붉은 행성이라고 불리는 행성은?
        answer: 화성
      - question: 물은 섭씨 몇 도에서 얼기 시작할까요?
        answer: "0도"
      - question: 지구에서 가장 무거운 동물은?
        answer: [대왕고래, 흰긴수염고래]
      - question: 나비가 되기 바로 전 단계는?
        choices: [번데기, 알, 올챙이, 애벌레]
        answer: 번데기
      - question: 낮과 밤이 생기는 까닭은?
        choices: [지구의 자전, 구름, 지구의 공전, 달의 공전]
        answer: 지구의 자전
  - name: 문학과 우리말
    colour: green
    cards:
      - question: 흥부에게 박씨를 물어다 준 새는?
        answer: 제비
      - question: 심청이 아버지의 눈을 뜨게 하려고 몸을 던진 바다는?
        answer: 인당수
      - question: 『별주부전』에서 용왕의 약으로 쓰려던 것은 토끼의 무엇일까요?
        answer: 간
      - question: 단군 신화에서 쑥과 마늘을 먹고 사람이 된 동물은?
        answer: 곰
      - question: 속담 “___도 나무에서 떨어진다.”
        answer: 원숭이
      - question: 속담 “티끌 모아 ___.”
        answer: 태산
      - question: 속담 “소 잃고 ___ 고친다.”
        answer: 외양간
      - question: 소의 새끼를 부르는 말은?
        answer: 송아지
      - question: ‘사흘’은 며칠일까요?
        choices: [2일, 3일, 4일, 5일]
        answer: 3일
      - question: 신발을 세는 말은?
        choices: [자루, 그루, 켤레, 포기]
        answer: 켤레
      - question: 콩쥐의 깨진 독을 막아 준 동물은?
        choices: [두꺼비, 참새, 황소, 까치]
        answer: 두꺼비
      - question: ‘미리내’는 무엇을 가리킬까요?
        choices: [무지개, 시냇물, 보름달, 은하수]
        answer: 은하수
      - question: 속담 “가는 말이 고와야 오는 말이 ___.”
        answer: 곱다
      - question: 속담 “낮말은 새가 듣고 밤말은 ___가 듣는다.”
        answer: 쥐
      - question: 아버지를 아버지라 부르지 못한, 활빈당의 우두머리는?
        answer: 홍길동
      - question: 말의 새끼를 부르는 말은?
        answer: 망아지
      - question: "「서시」와 「별 헤는 밤」을 쓴 시인은?"
        choices: [김소월, 이육사, 한용운, 윤동주]
        answer: 윤동주
      - question: "‘모레’는 오늘부터 며칠 뒤일까요?"
        choices: ["4일", "3일", "1일", "2일"]
        answer: "2일"
  - name: 음식과 명절
    colour: blue
    cards:
      - question: 설날 아침에 먹는, 가래떡을 썰어 끓인 음식은?
        answer: 떡국
      - question: 추석에 솔잎을 깔고 찌는 반달 모양 떡은?
        answer: 송편
      - question: 동짓날에 먹는 붉은 죽은?
        answer: 팥죽
      - question: 생일에 흔히 먹는, 바다에서 나는 재료로 끓인 국은?
        answer: 미역국
      - question: 겨우내 먹을 김치를 한꺼번에 담그는 일은?
        answer: 김장
      - question: 두부는 무엇으로 만들까요?
        answer: 콩
      - question: 설날에 웃어른께 드리는 큰절은?
        answer: 세배
      - question: 닭에 인삼, 대추, 찹쌀을 넣어 끓인 복날 음식은?
        answer: 삼계탕
      - question: 부럼을 깨물고 오곡밥을 먹는 날은?
        choices: [단오, 정월 대보름, 한식, 칠석]
        answer: 정월 대보름
      - question: 비빔밥과 한옥 마을로 이름난 도시는?
        choices: [전주, 속초, 포항, 인천]
        answer: 전주
      - question: 곶감은 어떤 과일을 말린 것일까요?
        choices: [배, 대추, 감, 살구]
        answer: 감
      - question: 단오는 음력 몇 월 며칠일까요?
        choices: [1월 15일, 3월 3일, 8월 15일, 5월 5일]
        answer: 5월 5일
      - question: 된장과 간장을 담글 때 쓰는, 삶은 콩을 빚어 띄운 덩어리는?
        answer: 메주
      - question: 추석은 음력 몇 월 며칠일까요?
        answer: "8월 15일"
      - question: 깍두기는 어떤 채소로 담글까요?
        answer: 무
      - question: 엿기름과 밥으로 만드는 달콤한 전통 음료는?
        answer: [식혜, 감주]
      - question: 잡채에 넣는 면은?
        choices: [소면, 메밀면, 라면, 당면]
        answer: 당면
      - question: 인절미에 흔히 묻히는 가루는?
        choices: [고춧가루, 콩가루, 김가루, 밀가루]
        answer: 콩가루
  - name: 스포츠와 놀이
    colour: purple
    cards:
      - question: 발차기로 유명한 한국의 무술이자 올림픽 종목은?
        answer: 태권도
      - question: 샅바를 잡고 모래판에서 겨루는 경기는?
        answer: 씨름
      - question: 축구 한 팀은 경기장에서 몇 명이 뛸까요?
        answer: 11명
      - question: 1988년 하계 올림픽이 열린 도시는?
        answer: 서울
      - question: 김연아가 올림픽 금메달을 딴 종목은?
        answer: [피겨 스케이팅, 피겨]
      - question: 올림픽 깃발의 고리는 몇 개일까요?
        answer: 5개
      - question: 셔틀콕을 라켓으로 치는 경기는?
        answer: 배드민턴
      - question: 검은 돌과 흰 돌로 집을 많이 짓는 쪽이 이기는 놀이는?
        answer: 바둑
      - question: 윷놀이에서 ‘걸’이 나오면 몇 칸 갈까요?
        choices: [1칸, 2칸, 3칸, 4칸]
        answer: 3칸
      - question: 2018년 동계 올림픽이 열린 곳은?
        choices: [무주, 평창, 제주, 대구]
        answer: 평창
      - question: 농구에서 자유투 하나는 몇 점일까요?
        choices: [1점, 2점, 3점]
        answer: 1점
      - question: 윷놀이의 ‘도’가 뜻하는 동물은?
        choices: [개, 양, 말, 돼지]
        answer: 돼지
      - question: 손흥민은 어느 종목의 선수일까요?
        answer: 축구
      - question: 과녁에 활을 쏘아 겨루는 올림픽 종목은?
        answer: 양궁
      - question: 야구에서 스트라이크가 몇 번이면 타자가 아웃될까요?
        answer: "3번"
      - question: 윷놀이에서 한 번에 던지는 윷가락은 몇 개일까요?
        answer: "4개"
      - question: "2002년 월드컵을 한국과 함께 연 나라는?"
        choices: [독일, 일본, 중국, 브라질]
        answer: 일본
      - question: 마라톤의 거리는 약 몇 킬로미터일까요?
        choices: ["100", "21", "10", "42"]
        answer: "42"
