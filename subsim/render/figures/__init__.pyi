from .flip_map import draw_map as draw_map
from .game_tree import draw_game_tree as draw_game_tree
from .line import draw_line as draw_line
from .reply_curves import draw_reply_curves as draw_reply_curves
from .season import draw_season as draw_season
from .sureness import draw_sureness as draw_sureness
