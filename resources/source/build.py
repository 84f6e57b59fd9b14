"""Writes every picture, sprite and map in resources/ from the source in this folder."""

from pathlib import Path

import aseprite
import atlas
import bee
import beetle
import branding
import effects
import flower
import hive
import ladybird
import meadow
import panel
import png
import tiled
import wasp


def main():
    folder = Path(__file__).resolve().parent.parent
    hero = bee.sprite()
    for sprite in (hero, wasp.sprite(), flower.sprite(), hive.sprite(), hive.door(),
                   effects.sprite(), ladybird.sprite(), beetle.footprint()):
        aseprite.write(folder, sprite)
    aseprite.export(folder, hero)
    atlas.write(folder, "beetle", beetle.parts())
    panel.write(folder)
    png.write(folder / "icon.png", branding.icon(), branding.ICON_SIZE, branding.ICON_SIZE)
    png.write(folder / "logo.png", branding.logo(), *branding.LOGO_SIZE)
    tiled.write(folder, "meadow", *meadow.compose())
    tiled.write_objects(folder, "grove", list(meadow.grove()))


if __name__ == "__main__":
    main()
