from .flip_map import draw_map as draw_map
from .line import draw_line as draw_line
from .season import draw_season as draw_season
from .sureness import draw_sureness as draw_sureness
