use std::time::Duration;

use blitgrid::Clock;
use blitgrid::prelude::*;

#[test]
fn any_screen_gets_the_tick_rate() {
    for (rate, screen) in
        [(60.0, 144), (60.0, 30), (59.73, 60), (60.0988, 75), (240.0, 60), (2.0, 60)]
    {
        let mut clock = Clock::new(rate);
        let frames = 0..screen * 100;
        let ticks: u32 = frames.map(|_| clock.advance(Duration::from_secs(1) / screen)).sum();
        assert!((f64::from(ticks) - rate * 100.0).abs() <= 1.0, "{ticks} at {rate} on {screen} Hz");
    }
}

#[test]
fn a_stall_brings_no_burst() {
    let mut clock = Clock::new(60.0);
    for stall in [Duration::from_millis(300), Duration::from_secs(86_400), Duration::MAX] {
        assert_eq!([clock.advance(stall), clock.advance(Duration::from_millis(16))], [1, 0]);
    }
}

#[test]
fn slow_ticks_cannot_spiral() {
    let (mut clock, mut ticks) = (Clock::new(60.0), 1);
    for _ in 0..100 {
        ticks = clock.advance(Duration::from_millis(40) * ticks);
        assert!((1..=4).contains(&ticks));
    }
}

#[test]
fn sleeping_as_told_brings_exactly_one_tick() {
    let mut clock = Clock::new(59.73);
    assert!((0..1000).all(|_| clock.advance(clock.until_next()) == 1));
    clock.advance(clock.until_next() / 4);
    assert!((clock.fraction() - 0.25).abs() < 0.001);
}

#[test]
fn tweens_arrive_exactly_and_turn_without_a_jump() {
    for ease in [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Overshoot] {
        assert_eq!([ease.at(0.0), ease.at(1.0)], [0.0, 1.0]);
        let mut tween = Tween::new(0.1);
        tween.go(0.7, 3, ease);
        assert_eq!([(); 4].map(|()| tween.update()), [false, false, true, false]);
        assert_eq!(tween.get(), 0.7);
    }
    let mut tween = Tween::new(Point::ZERO);
    tween.go(Point::new(100, -8), 4, Ease::Linear);
    tween.update();
    tween.go(Point::ZERO, 9, Ease::Out);
    assert_eq!(tween.get(), Point::new(25, -2));
}

/// Replays depend on these never changing, whatever the version of `rand`.
#[test]
fn the_generator_and_the_shuffle_are_pinned() {
    let mut rng = Rng::new(0);
    // xoshiro256++ seeded by SplitMix64, as its authors publish them.
    let words = [(); 2].map(|()| rand::Rng::next_u64(&mut rng));
    assert_eq!(words, [0x53175d61490b23df, 0x61da6f3dc380d507]);
    let mut deck: [u8; 12] = std::array::from_fn(|card| card as u8);
    rng.shuffle(&mut deck);
    let draws =
        (rng.range(1..=6), rng.range(0..1000usize), rng.range(0.0..1.0f32), rng.chance(0.5));
    assert_eq!(
        (deck, draws),
        ([6, 1, 7, 10, 11, 3, 8, 0, 5, 4, 2, 9], (1, 495, 0.020565152, false))
    );
}

#[test]
fn the_shuffle_gives_every_order_equally_often() {
    let (mut rng, mut counts) = (Rng::new(1), std::collections::HashMap::new());
    for _ in 0..960_000 {
        let mut cards = [0, 1, 2, 3];
        rng.shuffle(&mut cards);
        *counts.entry(cards).or_insert(0) += 1;
    }
    assert!(
        counts.len() == 24 && counts.values().all(|count| (39_200..40_800).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_timer_or_a_tween_of_no_length_still_goes_off() {
    let thrice = |mut timer: Timer| [(); 3].map(|()| timer.update());
    assert_eq!(thrice(Timer::after(0)), [true, false, false]);
    assert_eq!(thrice(Timer::every(0)), [true; 3]);
    assert_eq!(thrice(Timer::default()), [false; 3]);
    let mut tween = Tween::new(1);
    assert!(!tween.update());
    tween.go(5, 0, Ease::Out);
    assert_eq!((tween.get(), tween.update(), tween.update()), (5, true, false));
}
