//! The ring as the front row sees it, with its crowd, dust and noise.

use crate::rules::{Event, FULL_RADIUS, Ring, SHRINK_AFTER, Stance, THEMES, WINS_NEEDED};
use halfblock::machine::{
    Angle, Assets, Color, Cues, Fixed, Frame, Layer, Meter, Meters, Music, PixelFont, Point,
    Reading, Rect, Rng, Seat, Shake, Show, Size, Sound, Sparks, Sprite, Ticks, Vector, View,
    assets, blink,
};
use std::fmt::Display;

static ASSETS: Assets = assets!("../examples/sumo/assets": "wrestler", "themes");

const STAGE: Size = View::STANDARD;
const CENTRE: Point = Point::new(40, 27);
const PLATFORM_HEIGHT: i32 = 3;
const BANNER_TICKS: Ticks = 40;
const SPARK_COLORS: [Color; 2] = [Color::WHITE, Color::cube(5, 5, 1)];

/// Depth is halved, so that the round ring fills a wide screen.
fn project(position: Vector) -> Point {
    CENTRE + Point::new(position.x.round(), (position.y / 2).round())
}

/// A sprite's corner, when it stands on `feet`.
fn corner_above(feet: Point, sprite: &Sprite) -> Point {
    feet - Point::new(sprite.size().w / 2, sprite.size().h - 2)
}

#[derive(Clone)]
struct Poses {
    stand: Sprite,
    step: Sprite,
    crouch: Sprite,
    charge: Sprite,
    brace: Sprite,
    reel: Sprite,
    cheer: Sprite,
    fallen: Sprite,
}

impl Poses {
    fn new(seat: Seat, faces_left: bool) -> Self {
        let sheet = ASSETS.sheet("wrestler");
        let pose = |name| {
            let sprite = sheet.frame(name).sprite_with(&[('c', seat.color())]);
            if faces_left { sprite.mirrored() } else { sprite }
        };
        Self {
            stand: pose("stand"),
            step: pose("step"),
            crouch: pose("crouch"),
            charge: pose("charge"),
            brace: pose("brace"),
            reel: pose("reel"),
            cheer: pose("cheer"),
            fallen: pose("fallen"),
        }
    }
}

#[derive(Clone)]
pub struct Picture {
    /// For each seat, facing right and then left.
    poses: [[Poses; 2]; 2],
    crowd: [Sprite; 2],
    drum: Sprite,
    ground: Color,
    side: Color,
    apron: Color,
    floor: Color,
    shadow: Color,
    rope: [Color; 2],
    font: &'static PixelFont,
    sparks: Sparks,
    shake: Shake,
    clock: Ticks,
}

impl Picture {
    fn draw_arena(&self, ring: &Ring, view: &View, frame: &mut Frame) {
        let is_cheering = ring.bow_left.is_some() && !view.calm && blink(self.clock);
        let crowd = &self.crowd[usize::from(is_cheering)];
        // It starts off the stage, so that a shake shows no gap.
        for column in -1..=STAGE.w / crowd.size().w {
            frame.sprite(crowd, Point::new(column * crowd.size().w, 0), Layer::Backdrop);
        }

        let platform = FULL_RADIUS.round() + 5;
        let foot = CENTRE + Point::DOWN * PLATFORM_HEIGHT;
        frame.oval(foot, platform, platform / 2 - 1, self.side.backdrop());
        frame.oval(CENTRE, platform, platform / 2, self.apron.backdrop());
        let radius = ring.radius.round().max(2);
        frame.oval(CENTRE, radius, radius / 2, self.floor.backdrop());
        for x in [-5, 5] {
            frame.line(
                CENTRE + Point::new(x, -1),
                CENTRE + Point::new(x, 1),
                self.rope[0].backdrop(),
            );
        }

        let second_color =
            if ring.bout_clock > SHRINK_AFTER { Color::cube(5, 0, 0) } else { self.rope[1] };
        for degrees in 0..360 {
            let color = if degrees / 12 % 2 == 0 { self.rope[0] } else { second_color };
            frame.plot(project(Angle::degrees(degrees).direction() * ring.radius), color.scenery());
        }
    }

    fn pose_of(&self, ring: &Ring, index: usize) -> &Sprite {
        let wrestler = &ring.wrestlers[index];
        let poses = &self.poses[index][usize::from(wrestler.aim.x < Fixed::ZERO)];
        if ring.bow_left.is_some() {
            return if ring.is_out(index) { &poses.fallen } else { &poses.cheer };
        }
        let is_walking = wrestler.velocity.length() > Fixed::percent(15);
        match wrestler.stance {
            Stance::Standing if is_walking && blink(self.clock) => &poses.step,
            Stance::Standing => &poses.stand,
            Stance::Crouching => &poses.crouch,
            Stance::Charging => &poses.charge,
            Stance::Bracing => &poses.brace,
            Stance::Reeling => &poses.reel,
        }
    }

    /// Draws from the back to the front, a row at a time, because sorting a list would allocate.
    fn draw_figures(&self, ring: &Ring, frame: &mut Frame) {
        for wrestler in &ring.wrestlers {
            frame.oval(project(wrestler.position) + Point::DOWN, 5, 1, self.shadow.backdrop());
        }
        for row in 0..STAGE.h {
            let drums = ring.drums.iter().map(|&drum| (drum, &self.drum));
            let wrestlers =
                (0..2).map(|index| (ring.wrestlers[index].position, self.pose_of(ring, index)));
            for (position, sprite) in drums.chain(wrestlers) {
                let feet = project(position);
                if feet.y == row {
                    frame.sprite(sprite, corner_above(feet, sprite), Layer::Actor);
                }
            }
        }
    }

    fn draw_banner(&self, frame: &mut Frame, text: impl Display) {
        let area = Rect::centred_on(Point::new(CENTRE.x, 4), self.font.measure(&text));
        frame.fill(area.grown(2), Color::BLACK.backdrop());
        self.font.write(frame, area.corner(), text, Color::WHITE.actor());
    }
}

impl Show for Picture {
    type Rules = Ring;

    fn new(ring: &Ring, seed: u64) -> Self {
        let theme = THEMES[ring.theme];
        let palette = ASSETS.palette(theme);
        Self {
            poses: [0, 1].map(|index| [false, true].map(|left| Poses::new(Seat::new(index), left))),
            crowd: ASSETS.sheet(theme).array(),
            drum: ASSETS.sprite("drum"),
            ground: palette.color("ground"),
            side: palette.color("side"),
            apron: palette.color("apron"),
            floor: palette.color("floor"),
            shadow: palette.color("shadow"),
            rope: palette.array("rope"),
            font: PixelFont::get(),
            sparks: Sparks::new(Rng::new(seed), 3),
            shake: Shake::SIDEWAYS,
            clock: 0,
        }
    }

    fn react(&mut self, _: &Ring, events: &[Event], cues: &mut Cues) {
        self.clock += 1;
        self.sparks.tick();
        self.shake.tick();
        let at_chest = |position| project(position) + Point::UP * 5;
        for event in events {
            match *event {
                Event::Crouched => cues.play(Sound::Throw),
                Event::Shoved(contact) => {
                    self.sparks.burst(at_chest(contact), 10, 60, &SPARK_COLORS);
                    self.shake.start(6);
                    cues.play(Sound::Hit);
                }
                Event::Blocked(contact) => {
                    self.sparks.burst(at_chest(contact), 16, 80, &[Color::cube(2, 5, 5)]);
                    cues.play(Sound::Ricochet);
                }
                Event::HitDrum(drum) => {
                    self.sparks.burst(at_chest(drum), 8, 50, &SPARK_COLORS);
                    cues.play(Sound::Blast);
                }
                Event::WentOut(position) => {
                    self.sparks.burst(project(position), 30, 70, &self.rope);
                    self.shake.start(18);
                    cues.play(Sound::Explosion);
                }
            }
        }
    }

    fn draw(&self, ring: &Ring, view: &View, frame: &mut Frame) {
        frame.begin(STAGE, self.shake.offset(view), self.ground);
        self.draw_arena(ring, view, frame);
        self.draw_figures(ring, frame);
        self.sparks.draw(frame, |point| point);
        if ring.bow_left.is_some() {
            self.draw_banner(frame, format_args!("OUT! {}-{}", ring.wins[0], ring.wins[1]));
        } else if ring.bout_clock < BANNER_TICKS {
            self.draw_banner(frame, format_args!("BOUT {}", ring.bout));
            // Without colour, nothing else tells the two apart.
            for (seat, wrestler) in Seat::all(2).zip(&ring.wrestlers) {
                frame.name_tag(project(wrestler.position) + Point::DOWN * 5, seat);
            }
        }
    }

    fn meters(&self, ring: &Ring, seat: Seat) -> Meters {
        let wins = Reading::OutOf(ring.wins[seat.index()], WINS_NEEDED);
        [Some(Meter::new("BOUTS", wins, seat.color())), None, None, None]
    }

    fn music(&self, ring: &Ring) -> Music {
        let is_deciding_bout = ring.wins.iter().any(|&wins| wins + 1 >= WINS_NEEDED);
        Music { tune: usize::from(is_deciding_bout), hurry: ring.bout_clock > SHRINK_AFTER }
    }
}
