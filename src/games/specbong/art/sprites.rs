//! The sprites of the picture, painted once.

use super::assets::ASSETS;
use crate::games::specbong::level::{HazardKind, Side};
use crate::games::specbong::tuning::MOST_SEATS;
use crate::machine::{Color, Point, Rect, Seat, Size, Sprite};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// A sprite that faces either way.
pub struct TwoWaySprite {
    left: Sprite,
    pub right: Sprite,
}

impl TwoWaySprite {
    fn new(right: Sprite) -> Self {
        Self { left: right.mirrored(), right }
    }

    pub fn facing(&self, side: Side) -> &Sprite {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClimberPose {
    Stand,
    Stride,
    /// The half of a step in which the legs pass each other.
    Pass,
    Jump,
    Land,
    Climb,
    Flat,
    Cheer,
}

/// A climber in one pose, with its hat on.
pub struct ClimberFigure {
    pub body: TwoWaySprite,
    /// The pixels next to the body's. It stands on the same point, so it has none under the feet.
    pub outline: TwoWaySprite,
}

impl ClimberFigure {
    fn new(body: Sprite) -> Self {
        let color = ASSETS.palette("climbers").color("outline");
        let size = Size::new(body.size().w + 2, body.size().h + 1);
        let outline = Sprite::from_fn(size, |at| {
            let mut around = Rect::new(at.x - 1, at.y - 1, 1, 1).grown(1).points();
            // The lowest row would notch a sloping floor.
            (at.y < size.h - 1 && around.any(|near| body.get(near).is_some())).then_some(color)
        });
        Self { body: TwoWaySprite::new(body), outline: TwoWaySprite::new(outline) }
    }
}

/// One seat's climber.
pub struct ClimberSprites {
    stand: ClimberFigure,
    stride: ClimberFigure,
    pass: ClimberFigure,
    jump: ClimberFigure,
    land: ClimberFigure,
    climb: ClimberFigure,
    flat: ClimberFigure,
    cheer: ClimberFigure,
}

impl ClimberSprites {
    fn new(seat: Seat) -> Self {
        let own_color = |key| ASSETS.palette("climbers").array::<MOST_SEATS>(key)[seat.index()];
        let colors = [
            ('c', seat.color()),
            ('d', own_color("shade")),
            ('f', own_color("scarf")),
            ('1', own_color("coat")),
            ('2', own_color("stripe")),
        ];
        let hats: [Sprite; MOST_SEATS] = ASSETS.sheet("hats").array_with(&colors);
        let bare = |name| ASSETS.sheet("climber").frame(name).sprite_with(&colors);
        let pose = |name| ClimberFigure::new(with_hat(&bare(name), &hats[seat.index()]));
        Self {
            stand: pose("stand"),
            stride: pose("stride"),
            pass: pose("pass"),
            jump: pose("jump"),
            land: pose("land"),
            climb: pose("climb"),
            flat: ClimberFigure::new(bare("flat")),
            cheer: pose("cheer"),
        }
    }

    pub fn pose(&self, pose: ClimberPose) -> &ClimberFigure {
        match pose {
            ClimberPose::Stand => &self.stand,
            ClimberPose::Stride => &self.stride,
            ClimberPose::Pass => &self.pass,
            ClimberPose::Jump => &self.jump,
            ClimberPose::Land => &self.land,
            ClimberPose::Climb => &self.climb,
            ClimberPose::Flat => &self.flat,
            ClimberPose::Cheer => &self.cheer,
        }
    }
}

/// `body`, with `hat` resting on its highest pixel.
fn with_hat(body: &Sprite, hat: &Sprite) -> Sprite {
    let highest = body.size().points().find(|&at| body.get(at).is_some());
    let hat_corner = Point::new(0, highest.map_or(0, |at| at.y));
    let body_corner = Point::new(0, hat.size().h);
    let size = Size::new(body.size().w, body.size().h + hat.size().h);
    Sprite::from_fn(size, |at| hat.get(at - hat_corner).or(body.get(at - body_corner)))
}

pub struct YetiSprites {
    pub idle: TwoWaySprite,
    pub stamping: TwoWaySprite,
    pub lifting: TwoWaySprite,
    pub throwing: TwoWaySprite,
    pub beaten: TwoWaySprite,
}

impl YetiSprites {
    fn new(sheet: &str) -> Self {
        let pose = |name| TwoWaySprite::new(frame(sheet, name));
        Self {
            idle: pose("idle"),
            stamping: pose("stamping"),
            lifting: pose("lifting"),
            throwing: pose("throwing"),
            beaten: pose("beaten"),
        }
    }
}

/// The small figures of the inset that shows a boss.
pub struct InsetSprites {
    pub boss: YetiSprites,
    pub ball: Sprite,
    pub dull_icicle: Sprite,
    pub glowing_icicle: Sprite,
    pub warning: Sprite,
    pub penguin: Sprite,
}

/// What a climber wears or carries on an expedition.
pub struct UpgradeSprites {
    pub hard_hat: TwoWaySprite,
    pub wings: TwoWaySprite,
    pub umbrella: TwoWaySprite,
    pub rucksack: TwoWaySprite,
    pub sack: TwoWaySprite,
    pub skates: TwoWaySprite,
    pub spikes: TwoWaySprite,
    pub robin: [TwoWaySprite; 2],
}

impl UpgradeSprites {
    fn new() -> Self {
        let sprite = |name| TwoWaySprite::new(ASSETS.sprite(name));
        Self {
            hard_hat: sprite("hard-hat"),
            wings: sprite("wings"),
            umbrella: sprite("umbrella"),
            rucksack: sprite("rucksack"),
            sack: sprite("sack"),
            skates: sprite("skates"),
            spikes: sprite("spikes"),
            robin: ASSETS.sheet("robin").array().map(TwoWaySprite::new),
        }
    }
}

/// An array of sprites is an animation, unless it says otherwise.
pub struct Sprites {
    /// One for each seat.
    pub climbers: [ClimberSprites; MOST_SEATS],
    pub upgrades: UpgradeSprites,
    pub yeti: YetiSprites,
    pub boss: YetiSprites,
    pub inset: InsetSprites,
    pub happy_boss: Sprite,
    pub penguin: [Sprite; 2],
    pub heart: Sprite,
    pub snowman: Sprite,

    /// By eighths of a clockwise turn.
    pub ball: [Sprite; 8],
    pub hailstone: [Sprite; 2],
    pub icicle: Sprite,
    pub great_icicle: Sprite,
    hazards: BTreeMap<HazardKind, Vec<TwoWaySprite>>,

    pub gift: Sprite,
    pub key: Sprite,
    pub coal: Sprite,
    pub raised_mallet: TwoWaySprite,
    pub lowered_mallet: TwoWaySprite,
    pub unlit_lantern: Sprite,
    pub lit_lantern: [Sprite; 2],
    pub dull_bell: Sprite,
    pub glowing_bell: Sprite,

    pub cage: Sprite,
    pub sled: Sprite,
    pub furnace: [Sprite; 2],
    pub coiled_spring: Sprite,
    pub released_spring: Sprite,

    /// The textures of the floors that change.
    pub belt_arrows: Sprite,
    pub black_belt_arrows: Sprite,
    pub whole_thin_ice: Sprite,
    pub cracked_thin_ice: Sprite,
    pub breaking_thin_ice: Sprite,
    pub peg_plank: Sprite,
}

impl Sprites {
    /// The frames of a hazard's animation. There is at least one.
    pub fn hazard(&self, kind: HazardKind) -> &[TwoWaySprite] {
        &self.hazards[&kind]
    }
}

pub static SPRITES: LazyLock<Sprites> = LazyLock::new(|| {
    let hazards = HazardKind::ALL.into_iter().map(|kind| {
        let frames = ASSETS.sheet(kind.spec().name).sprites();
        (kind, frames.into_iter().map(TwoWaySprite::new).collect())
    });
    let [black_belt_arrows] = ASSETS.sheet("belt-arrows").array_with(&[('y', Color::BLACK)]);
    Sprites {
        climbers: std::array::from_fn(|seat| ClimberSprites::new(Seat::new(seat))),
        upgrades: UpgradeSprites::new(),
        yeti: YetiSprites::new("yeti"),
        boss: YetiSprites::new("boss"),
        inset: InsetSprites {
            boss: YetiSprites::new("inset-boss"),
            ball: ASSETS.sprite("inset-ball"),
            dull_icicle: frame("inset-icicle", "dull"),
            glowing_icicle: frame("inset-icicle", "glowing"),
            warning: ASSETS.sprite("inset-warning"),
            penguin: ASSETS.sprite("inset-penguin"),
        },
        happy_boss: ASSETS.sprite("happy-boss"),
        penguin: ASSETS.sheet("penguin").array(),
        heart: ASSETS.sprite("heart"),
        snowman: ASSETS.sprite("snowman"),

        ball: turning_ball(),
        hailstone: ASSETS.sheet("hailstone").array(),
        icicle: ASSETS.sprite("icicle"),
        great_icicle: ASSETS.sprite("great-icicle"),
        hazards: hazards.collect(),

        gift: ASSETS.sprite("gift"),
        key: ASSETS.sprite("key"),
        coal: ASSETS.sprite("coal"),
        raised_mallet: TwoWaySprite::new(frame("mallet", "raised")),
        lowered_mallet: TwoWaySprite::new(frame("mallet", "lowered")),
        unlit_lantern: frame("lantern", "unlit"),
        lit_lantern: [frame("lantern", "lit"), frame("lantern", "flickering")],
        dull_bell: frame("bell", "dull"),
        glowing_bell: frame("bell", "glowing"),

        cage: ASSETS.sprite("cage"),
        sled: ASSETS.sprite("sled"),
        furnace: ASSETS.sheet("furnace").array(),
        coiled_spring: frame("spring", "coiled"),
        released_spring: frame("spring", "released"),

        belt_arrows: ASSETS.sprite("belt-arrows"),
        black_belt_arrows,
        whole_thin_ice: frame("thin-ice", "whole"),
        cracked_thin_ice: frame("thin-ice", "cracked"),
        breaking_thin_ice: frame("thin-ice", "breaking"),
        peg_plank: ASSETS.sprite("peg-plank"),
    }
});

fn frame(sheet: &str, name: &str) -> Sprite {
    ASSETS.sheet(sheet).frame(name).sprite()
}

/// The one shaded ball, with each frame of its clods laid over it.
fn turning_ball() -> [Sprite; 8] {
    let ball = ASSETS.sprite("ball");
    ASSETS.sheet("clods").array().map(|clods| {
        Sprite::from_fn(ball.size(), |at| ball.get(at).map(|snow| clods.get(at).unwrap_or(snow)))
    })
}
