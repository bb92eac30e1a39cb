names: 32张 32颗 一副象棋 棋子麻将 象棋自摸
rules:
  summary: 玩法 简介 入门 新手
  tiles: 几张牌 一共几张 几副象棋 棋子 俥 傌
  deal: 发牌 起手几张 每人几张 几个人 两个人 三个人 洗牌
  dealer: 连庄 下庄 换庄 轮庄 谁坐庄 流局连庄
  match: 一圈 几圈 打多久 什么时候结束
  sets: 顺子 刻子 红黑混 颜色 车马炮
  winning-hand: 胡牌 算胡 胡牌条件 几张胡 将帅一对 对子 眼睛
  claims: 吃碰 拿别人的牌
  pick-up: 捡牌 捡
  ready: 叫听 宣告听牌
  priority: 同时胡 一炮多响 拦胡 抢牌
  tai-table: 台数 几台 算台
  tai-five-soldiers: 五兵 五卒 五个兵 五个卒
  payment: 付 底 怎么付
  dealer-tai: 庄家加台 连庄加台
