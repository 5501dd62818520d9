# The assistant of a cooking app. "This recipe" is the one that is open.
version: 1
timezone: Asia/Seoul
lexicons:
  meal: {breakfast: [아침], lunch: [점심], dinner: [저녁, supper]}
  diet: {vegan: [비건], vegetarian: [채식, veggie], gluten_free: [글루텐 프리], low_carb: [저탄수, 저탄고지, keto]}
synonyms:
  - [장보기 목록, 쇼핑 리스트, 장볼 것, shopping list, grocery list]
  - [레시피, 조리법, recipe]
commands:
  find_recipe:
    description: Search for a recipe
    examples:
      - "[김치찌개](query) 레시피 찾아줘"
      - "[잡채](query) 만드는 법 알려줘"
      - "[30분](max_time) 안에 되는 [파스타](query) 레시피 검색"
      - "find a recipe for [banana bread](query)"
      - "how do I make [pad thai](query)"
      - "search [chicken curry](query) recipes that take [40 minutes](max_time)"
    params:
      query: {type: text, max_length: 60, names: [요리, dish]}
      max_time: {type: duration, optional: true}
  add_to_list:
    description: Put an item on the shopping list
    examples:
      - "장보기 목록에 [대파](item) 추가해줘"
      - "[우유](item) [2](quantity)개 쇼핑 리스트에 넣어줘"
      - "[참기름](item) 장볼 것에 적어 줘"
      - "add [olive oil](item) to my shopping list"
      - "put [3](quantity) [lemons](item) on the grocery list"
      - "shopping list: add [brown sugar](item)"
    params:
      item: {type: text, max_length: 40, names: [품목, item]}
      quantity: {type: integer, min: 1, max: 99, default: 1}
  add_note:
    description: Add a note to a recipe, the open one unless another is named
    examples:
      - "[설탕 반만 넣기](note)라고 메모해줘"
      - "[된장찌개](recipe) 레시피에 [두부는 마지막에](note)라고 메모 남겨줘"
      - "이 레시피에 메모 추가: [약불로 할 것](note)"
      - "add a note saying [use less salt](note)"
      - "add a note to the [lasagna](recipe) recipe: [rest before cutting](note)"
      - "note on [apple pie](recipe) that [it needs more cinnamon](note)"
    params:
      recipe: {type: text, max_length: 60, optional: true, names: [레시피, recipe]}
      note: {type: text, max_length: 200, names: [메모, note]}
  rename_recipe:
    description: Change the title of a recipe, the open one unless another is named
    examples:
      - "이 레시피 이름을 [엄마표 불고기](title)로 바꿔줘"
      - "[카레](recipe) 레시피 제목을 [주말 카레](title)로 변경해줘"
      - "제목 '[초간단 볶음밥](title)'으로 수정"
      - "rename this recipe to [Sunday Roast](title)"
      - "rename [pancakes](recipe) to [Fluffy Pancakes](title)"
      - "change the title of [tomato soup](recipe) to \"[Winter Soup](title)\""
    params:
      recipe: {type: text, max_length: 60, optional: true}
      title: {type: text, max_length: 60, names: [제목, title]}
  scale_recipe:
    description: Scale the open recipe to a number of servings
    examples:
      - "[4](servings)인분으로 바꿔줘"
      - "재료 [2](servings)인분 기준으로 계산해줘"
      - "[여섯](servings) 명 먹을 양으로 맞춰줘"
      - "scale this to [6](servings) servings"
      - "adjust the recipe for [2](servings) people"
      - "make it serve [8](servings)"
    params:
      servings: {type: integer, min: 1, max: 20, names: [인분, servings]}
  set_timer:
    description: Start a kitchen timer
    examples:
      - "[10분](length) 타이머 맞춰줘"
      - "타이머 [1시간](length) 시작"
      - "[3분](length) 재줘"
      - "set a timer for [12 minutes](length)"
      - "start a [45 second](length) timer"
      - "time [20 minutes](length) for me"
    params:
      length: {type: duration, max: 12 hours}
  plan_meal:
    description: Put the open recipe on the meal plan
    examples:
      - "이거 [내일](date) [저녁](meal) 식단에 넣어줘"
      - "[금요일](date) [점심](meal) 메뉴로 잡아줘"
      - "이 레시피 [3월 20일](date) 식단에 추가"
      - "plan this for [dinner](meal) on [Friday](date)"
      - "add this recipe to the meal plan for [tomorrow](date)"
      - "schedule it for [Sunday](date) [breakfast](meal)"
    params:
      date: {type: date, min: today}
      meal: {type: choice, lexicon: meal, default: dinner}
  set_diet:
    description: Set my dietary preference
    examples:
      - "식단 설정을 [비건](diet)으로 바꿔줘"
      - "앞으로 [채식](diet)만 보여줘"
      - "[저탄수](diet) 모드로 해줘"
      - "set my diet to [vegan](diet)"
      - "only show me [gluten free](diet) food"
      - "switch my preference to [keto](diet)"
    params:
      diet: {type: choice, lexicon: diet}
  show_list:
    description: Show the shopping list
    examples: [장보기 목록 보여줘, "뭐 사야 되지?", 쇼핑 리스트 열어줘, show my shopping list, what do I need to buy, read out the grocery list]
  clear_list:
    description: Empty the shopping list
    confirm: true
    examples: [장보기 목록 비워줘, 쇼핑 리스트 전부 삭제, 장볼 것 초기화해줘, clear my shopping list, delete everything on the grocery list, empty the list]
ignore: [배고프다, 맛있겠다, 고마워, 잘 먹었어, "I'm hungry", that was delicious, thanks]
