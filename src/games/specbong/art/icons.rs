//! The small pictures that stand for things on the map and in the editor.

use super::assets::ASSETS;
use crate::games::specbong::tuning::MOST_SEATS;
use crate::machine::{Color, Drawing, Point, Sprite};
use std::sync::LazyLock;

/// A shape in one colour, for the map.
pub struct Icon {
    /// Each dot, from the point that the icon stands on.
    pub dots: Vec<Point>,
    pub color: Color,
}

impl Icon {
    fn new(drawing: &Drawing) -> Self {
        let sprite = drawing.sprite();
        let size = sprite.size();
        let Some(color) = size.points().find_map(|at| sprite.get(at)) else {
            drawing.reject("an icon needs at least one dot")
        };
        let feet = Point::new(size.w / 2, size.h);
        let dots = size.points().filter(|&at| sprite.get(at).is_some()).map(|at| at - feet);
        Self { dots: dots.collect(), color }
    }
}

pub struct MapArt {
    /// One for each seat.
    pub climbers: [Icon; MOST_SEATS],
    pub knocked_out: Icon,
    /// The shapes of a map that has no room for the others.
    pub tiny_climber: Icon,
    pub tiny_other: Icon,

    pub yeti: Icon,
    pub ball: Icon,
    pub hailstone: Icon,
    pub hazard: Icon,
    pub quiet_vent: Icon,
    pub hissing_vent: Icon,
    pub hanging_icicle: Icon,
    pub loose_icicle: Icon,
    pub aimed_strike: Icon,
    pub blinking_strike: Icon,
    pub landed_strike: Icon,

    pub penguin: Icon,
    pub task: Icon,
    pub dull_bell: Icon,
    pub gift: Icon,
    pub mallet: Icon,
    pub spring: Icon,
    pub unlit_lantern: Icon,
    pub lit_lantern: Icon,
    pub idle_furnace: Icon,
    pub wanted_furnace: Icon,
    pub idle_sled: Icon,
    pub wanted_sled: Icon,

    pub wall: Color,
    pub ground: Color,
    pub floor: Color,
    pub ice: Color,
    pub belt_arrow: Color,
    pub ladder: Color,
    pub broken_ladder: Color,
    pub lift: Color,
}

pub static MAP_ART: LazyLock<MapArt> = LazyLock::new(|| {
    let icon = |sheet| Icon::new(&ASSETS.sheet(sheet).frames()[0]);
    let variant = |sheet, name| Icon::new(ASSETS.sheet(sheet).frame(name));
    let climbers = ASSETS.sheet("map-climbers").frames();
    if climbers.len() != MOST_SEATS {
        climbers[0].reject("each seat needs one frame");
    }
    let palette = ASSETS.palette("map");
    MapArt {
        climbers: std::array::from_fn(|seat| Icon::new(&climbers[seat])),
        knocked_out: icon("map-knocked-out"),
        tiny_climber: variant("map-tiny", "climber"),
        tiny_other: variant("map-tiny", "other"),

        yeti: icon("map-yeti"),
        ball: icon("map-ball"),
        hailstone: icon("map-hailstone"),
        hazard: icon("map-hazard"),
        quiet_vent: icon("map-quiet-vent"),
        hissing_vent: icon("map-hissing-vent"),
        hanging_icicle: variant("map-icicle", "hanging"),
        loose_icicle: variant("map-icicle", "loose"),
        aimed_strike: variant("map-strike", "aimed"),
        blinking_strike: variant("map-strike", "blinking"),
        landed_strike: variant("map-strike", "landed"),

        penguin: icon("map-penguin"),
        task: icon("map-task"),
        dull_bell: icon("map-dull-bell"),
        gift: icon("map-gift"),
        mallet: icon("map-mallet"),
        spring: icon("map-spring"),
        unlit_lantern: variant("map-lantern", "unlit"),
        lit_lantern: variant("map-lantern", "lit"),
        idle_furnace: variant("map-furnace", "idle"),
        wanted_furnace: variant("map-furnace", "wanted"),
        idle_sled: variant("map-sled", "idle"),
        wanted_sled: variant("map-sled", "wanted"),

        wall: palette.color("wall"),
        ground: palette.color("ground"),
        floor: palette.color("floor"),
        ice: palette.color("ice"),
        belt_arrow: palette.color("belt-arrow"),
        ladder: palette.color("ladder"),
        broken_ladder: palette.color("broken-ladder"),
        lift: palette.color("lift"),
    }
});

/// The tiles that the game draws as parts of larger things, and the editor one at a time.
pub struct EditorTiles {
    pub left_belt: Sprite,
    pub right_belt: Sprite,
    pub gap: Sprite,
    pub thin_ice: Sprite,
    pub peg: Sprite,
    pub ladder: Sprite,
    pub broken_ladder: Sprite,
    pub vertical_track: Sprite,
    pub horizontal_track: Sprite,
    pub lift: Sprite,
}

pub static EDITOR_TILES: LazyLock<EditorTiles> = LazyLock::new(|| {
    let variant = |sheet, name| ASSETS.sheet(sheet).frame(name).sprite();
    EditorTiles {
        left_belt: variant("editor-belt", "left"),
        right_belt: variant("editor-belt", "right"),
        gap: ASSETS.sprite("editor-gap"),
        thin_ice: ASSETS.sprite("editor-thin-ice"),
        peg: ASSETS.sprite("editor-peg"),
        ladder: variant("editor-ladder", "whole"),
        broken_ladder: variant("editor-ladder", "broken"),
        vertical_track: variant("editor-track", "vertical"),
        horizontal_track: variant("editor-track", "horizontal"),
        lift: ASSETS.sprite("editor-lift"),
    }
});
