from kaizhuo.core.text import catalogue

message = catalogue(__name__)

BLACK = message("黑棋")
RED = message("红棋")
