//! Catch: a whole game on the public API. Try `cargo run --example catch`.

use halfblock::machine::*;

const TILE: i32 = 8;
const STAGE: Size = View::STANDARD;
/// The top of the baskets, and how far to each side of its middle one catches.
const RIM: i32 = STAGE.h - 6;
const REACH: i32 = 6;
const POINTS: u32 = 10;

const SKY: Color = Color::cube(2, 4, 5);
const LEAF: Color = Color::cube(0, 2, 0);
const RED: Color = Color::cube(5, 0, 0);

const APPLES: Key = Key::new("apples", Values::Number(1..=99), "12", "How many fall");
const TILES: [Tile; 2] =
    [Tile::new(".", "sky", ""), Tile::new("T", "branch", "Apples fall from it")];
const LEVELS: [BuiltIn; 2] = [
    BuiltIn { id: 1, text: "game: catch\nformat: 1\nname: Sapling\n....TT...." },
    BuiltIn { id: 2, text: "game: catch\nformat: 1\nname: Orchard\napples: 40\nTTT.TT.TTT" },
];

/// All that the console knows of the game.
pub static CATCH: Cartridge = Cartridge {
    goal: "Catch the apples before they land",
    accent: RED,
    actions: &[Action::new("run", &[(Button::Left, Tap::Run), (Button::Right, Tap::Run)])],
    modes: &[Mode::CAMPAIGN, Mode { seats: 2..=4, ..Mode::COOP }],
    schema: Schema {
        least: Size::new(10, 1),
        most: Size::new(10, 3),
        ..Schema::new(&TILES, &[APPLES])
    },
    levels: &LEVELS,
    ..Cartridge::new("catch", "Catch", Program::new::<Picture>())
};

/// The rules: plain numbers, and nothing that is only for show.
#[derive(Clone, Hash)]
struct World {
    branches: Vec<Point>,
    apples: Vec<Point>,
    unfallen: u32,
    /// Each seat's place across the stage, score and lives.
    baskets: Vec<(i32, Stats)>,
    clock: Ticks,
    rng: Rng,
}

#[derive(Clone)]
enum Event {
    Caught(Point),
    Dropped(Point),
}

impl Rules for World {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let branches = Vec::from_iter(level.tiles().filter(|it| it.1 == 'T').map(|it| it.0 * TILE));
        if branches.is_empty() {
            return Err(level.fault("the grid has no branch (`T`)"));
        }
        let baskets = setup.seats().map(|(_, stats)| (STAGE.w / 2, stats)).collect();
        let (unfallen, rng) = (APPLES.get(level), Rng::new(setup.seed));
        Ok(Self { branches, apples: Vec::new(), unfallen, baskets, clock: 0, rng })
    }

    fn tick(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        self.clock += 1;
        for ((x, _), pad) in self.baskets.iter_mut().zip(pads) {
            let step =
                i32::from(pad.held.has(Button::Right)) - i32::from(pad.held.has(Button::Left));
            *x = (*x + step).clamp(REACH, STAGE.w - REACH);
        }
        if self.clock % 80 == 1 && self.unfallen > 0 {
            self.unfallen -= 1;
            self.apples.push(self.rng.pick(&self.branches) + Point::new(TILE / 2, TILE));
        }
        self.apples.iter_mut().for_each(|apple| apple.y += i32::from(self.clock.is_multiple_of(3)));
        for apple in self.apples.extract_if(.., |apple| apple.y == RIM) {
            let under = self.baskets.iter_mut().filter(|(x, _)| (*x - apple.x).abs() <= REACH);
            if under.map(|(_, stats)| stats.award(POINTS, None)).count() > 0 {
                events.push(Event::Caught(apple));
            } else {
                self.baskets.iter_mut().for_each(|(_, stats)| stats.lose_life());
                events.push(Event::Dropped(apple));
            }
        }
    }

    fn stats(&self, seat: Seat) -> Stats {
        self.baskets[seat.index()].1
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.stats(Seat::FIRST).lives {
            0 => Some(Outcome::GameOver),
            _ => (self.unfallen == 0 && self.apples.is_empty()).then_some(Outcome::Cleared),
        }
    }
}

/// The show: art, sparks and sounds. It reads the rules, and cannot change them.
#[derive(Clone)]
struct Picture {
    apple: Sprite,
    branch: Sprite,
    sparks: Sparks,
}

impl Show for Picture {
    type Rules = World;

    fn new(_: &World, seed: u64) -> Self {
        let inks = [('r', RED), ('w', Color::WHITE), ('g', LEAF), ('l', Color::cube(1, 4, 0))];
        let branch = "gggggggg glggglgg gggggggg ggglgggl gggggggg glgglggg .gggggg. ..gggg..";
        Self {
            apple: Sprite::parse("..g. rwrr rrrr .rr.", &inks),
            branch: Sprite::parse(branch, &inks),
            sparks: Sparks::new(Rng::new(seed), 3),
        }
    }

    fn react(&mut self, _: &World, events: &[Event], cues: &mut Cues) {
        self.sparks.tick();
        for event in events {
            let (at, sound, color) = match *event {
                Event::Caught(at) => (at, Sound::Coin, Color::WHITE),
                Event::Dropped(at) => (at, Sound::Hurt, RED),
            };
            self.sparks.burst(at, 12, 48, &[color]);
            cues.play(sound);
        }
    }

    fn draw(&self, world: &World, _: &View, frame: &mut Frame) {
        frame.begin(STAGE, Point::ZERO, SKY);
        frame.fill(Rect::new(0, RIM + 4, STAGE.w, 2), LEAF.scenery());
        world.branches.iter().for_each(|&at| frame.sprite(&self.branch, at, Layer::Scenery));
        for &apple in &world.apples {
            frame.sprite(&self.apple, apple - Point::new(2, 3), Layer::Actor);
        }
        for (seat, (x, _)) in Seat::all(world.baskets.len()).zip(&world.baskets) {
            frame.fill(Rect::new(x - REACH, RIM, 2 * REACH, 1), seat.color().actor());
            frame.fill(
                Rect::new(x - REACH + 1, RIM + 1, 2 * REACH - 2, 3),
                Color::cube(3, 1, 0).actor(),
            );
        }
        self.sparks.draw(frame, |at| at);
    }

    fn meters(&self, world: &World, _: Seat) -> Meters {
        [Some(Meter::new("LEFT", Reading::Count(world.unfallen), RED)), None, None, None]
    }
}

fn main() -> std::process::ExitCode {
    static CATALOGUE: Catalogue = &[&CATCH];
    halfblock::main(CATALOGUE)
}
