//! Hand-ins and marks. Never rewrite a sample: the numbers in them must draw the same problems, and earn the same marks.

use serde_json::{Value, json};
use trilha_core::Cell;
use trilha_formats::hand_in::{self, HandIn, StepAnswers};
use trilha_formats::marking::{Marker, marks_to_csv};
use trilha_formats::{lesson, link};
use trilha_playground::Scenario;
use trilha_playground::coursework::{Marks, Question, check_step, problem_for};
use trilha_playground::lesson::{Lesson, LessonStep};

use crate::collections::{LESSON_FILE, LESSON_LINK};

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn homework() -> Lesson {
    lesson::read(&sample("lesson-1/homework.json")).unwrap()
}

fn problem(step: &LessonStep, number: &str) -> Scenario {
    let base = lesson::scenario(step, None).unwrap();
    step.draw.as_ref().map_or(base.clone(), |draw| problem_for(draw, &base, number).unwrap())
}

fn question(step: &LessonStep, number: &str) -> Question {
    Question::of(step.task.as_ref().unwrap(), &problem(step, number)).unwrap()
}

fn marked(files: &[(&str, &str)]) -> Marks {
    let mut marker = Marker::new(homework(), |_, step| lesson::scenario(step, None)).unwrap();
    files.iter().for_each(|(name, text)| marker.queue(name, text));
    (0..marker.waiting()).for_each(|_| marker.mark_next());
    marker.marks()
}

fn hand_in(name: &str, number: &str, texts: &[(usize, &str)]) -> HandIn {
    let answers = |&(step, text): &(usize, &str)| StepAnswers {
        step,
        cells: Vec::new(),
        texts: vec![text.into()],
        frame: None,
    };
    let (lesson, steps) = (lesson::fingerprint(&homework()).unwrap(), texts.iter().map(answers).collect());
    HandIn { name: name.into(), number: number.into(), lesson, title: homework().title, steps }
}

/// Every answer is right. Those for the fixed problems were worked by hand.
fn perfect(name: &str, number: &str) -> HandIn {
    let steps = homework().steps;
    let [order, cost, child] = [6, 7, 9].map(|index| question(&steps[index], number).answer);
    let texts = [
        (1, "10"),
        (2, "a, C"),
        (3, "S B C G"),
        (4, "8"),
        (5, "2"),
        (7, &order),
        (8, &cost),
        (9, "3/10"),
        (10, &child),
    ];
    let mut hand_in = hand_in(name, number, &texts);
    let cells = [(0, 0), (1, 0), (0, 1), (2, 0)].map(|cell| Some(Cell::from(cell))).into();
    let mut solved = problem(&steps[10], number);
    solved.settings.left.search.formula = Some("dx + dy".into());
    let none = StepAnswers { step: 6, cells: Vec::new(), texts: Vec::new(), frame: None };
    hand_in.steps.extend([
        StepAnswers { cells, ..none.clone() },
        StepAnswers { step: 11, frame: Some(link::encode(&solved)), ..none },
    ]);
    hand_in
}

fn flawed() -> HandIn {
    let mut hand_in = hand_in(
        "=Student Two",
        "1002",
        &[(1, "1"), (2, "A, B"), (3, "S, B, A"), (4, "9"), (5, "1"), (9, "25%")],
    );
    hand_in.steps[0].texts.push("10".into());
    let cells = vec![Some(Cell::new(0, 0)), Some(Cell::new(3, 0)), Some(Cell::new(1, 0)), None];
    hand_in.steps.push(StepAnswers { step: 6, cells, texts: Vec::new(), frame: None });
    hand_in
}

#[test]
fn marks_are_worked_out_from_the_answers() {
    let boast = flawed().to_json().unwrap().replacen('{', r#"{"score": 11, "total": 11, "#, 1);
    let marks = marked(&[("a", &perfect("Student One", "1001").to_link().unwrap()), ("b", &boast)]);
    let scores = |row: usize| Vec::from_iter(marks.students[row].marks.iter().map(|mark| mark.score));
    assert_eq!(scores(0), [1.0; 11], "{:#?}", marks.students[0]);
    assert_eq!(scores(1), [0.0, 1.0 / 3.0, 0.5, 0.0, 0.0, 0.25, 0.0, 0.0, 0.0, 0.0, 0.0]);
    let first = |task: usize| &*marks.tasks[task].mistakes[0].mistake;
    assert_eq!(
        [0, 2, 3, 8].map(first),
        [
            "Gave g in place of f",
            "Chose an open node whose f was not the lowest",
            "Gave the cost of this method's route",
            "Gave every individual the same chance",
        ]
    );
}

#[test]
fn stored_hand_ins_earn_the_same_marks_for_ever() {
    let marks = marked(&[("a", &sample("hand-in-1/right.json")), ("b", &sample("hand-in-1/flawed.link"))]);
    assert!(marks_to_csv(&marks).lines().eq(sample("hand-in-1/marks.csv").lines()));
    assert!(marks_to_csv(&marks).contains("\n'=Student Two,1002,"));
    assert_eq!(lesson::read(&sample("lesson-1/homework.link")).unwrap(), homework());
    let pinned =
        Vec::from_iter(sample("hand-in-1/problems.links").lines().map(|line| link::decode(line).unwrap()));
    assert!(drawn() == pinned);
}

/// A grid and a graph for each of some numbers.
fn drawn() -> Vec<Scenario> {
    let (steps, numbers) = (homework().steps, ["1", "1002", "20261234", "s-77", "ÜB12"]);
    numbers.iter().flat_map(|number| [6, 7].map(|index| problem(&steps[index], number))).collect()
}

#[test]
fn what_cannot_be_counted_is_listed_and_stops_nothing() {
    let url = |hand_in: HandIn| format!("https://example.org/#{}", hand_in.to_link().unwrap());
    let [one, two] = ["1", "2"].map(|number| url(hand_in("Student", number, &[(1, "10")])));
    let other = url(HandIn { lesson: "0".into(), title: "Week 2".into(), ..hand_in("Student", "3", &[]) });
    let again = url(hand_in("Student", "01", &[]));
    let sheet = format!(
        "\u{feff}Week 3\r\nTime;Link\r\n9:00;\"{one}\"\r\n;\r\n9:01;{}\r\n9:02;see my mail\r\n9:03;{other}\r\n9:04;{again}\r\n9:05;{two}.",
        &one[..one.len() - 9]
    );
    let file = hand_in("Student", "4", &[]).to_json().unwrap();
    let wrapped = url(hand_in("Student", "5", &[])).replace('A', "\r\nA");
    let newer = file.replace(r#""version":1"#, r#""version":2"#);
    let files = [
        ("form.csv", &*sheet),
        ("cut.json", &file[..40]),
        ("new.json", &newer),
        ("essay.txt", "Hello"),
        ("mail.txt", &wrapped),
    ];
    let marks = marked(&files);
    assert_eq!(
        Vec::from_iter(marks.students.iter().map(|it| (&*it.number, it.total))),
        [("1", 1.0), ("2", 1.0), ("5", 0.0)]
    );
    let causes = [
        "form.csv, line 5: the link is cut off",
        "form.csv, line 6: it holds no hand-in's link",
        "form.csv, line 7: Student (3) answered another lesson, “Week 2”",
        "form.csv, line 8: it is a duplicate of number 01 in form.csv, line 3",
        "cut.json: the file is cut off",
        "new.json: it is from a newer version",
        "essay.txt: it holds no hand-in",
    ];
    assert_eq!(marks.rejected.len(), causes.len());
    for (rejection, cause) in marks.rejected.iter().zip(causes) {
        assert!(format!("{}: {}", rejection.source, rejection.reason).starts_with(cause), "{rejection:?}");
    }
    assert!(hand_in::holds_hand_ins(&sheet) && !hand_in::holds_hand_ins("handin1.txt"));
}

#[test]
fn a_fingerprint_follows_what_is_asked_and_not_how_it_is_stored() {
    let of = |text: &str| lesson::fingerprint(&lesson::read(text).unwrap()).unwrap();
    assert_eq!(of(LESSON_FILE), of(LESSON_LINK));
    let changed = |pointer: &str, value: Value| {
        let mut file: Value = serde_json::from_str(&sample("lesson-1/homework.json")).unwrap();
        let (parent, name) = pointer.rsplit_once('/').unwrap();
        file.pointer_mut(parent).unwrap()[name] = value;
        of(&file.to_string()) != of(&sample("lesson-1/homework.link"))
    };
    assert!(changed("/title", json!("Week 4")) && changed("/steps/0/task/step", json!(2)));
    assert!(changed("/steps/6/draw/variant", json!(2)) && changed("/steps/5/settings/goal", json!([3, 1])));
    assert!(
        !changed("/steps/0/solution", json!({ "text": "10" })) && !changed("/steps/4/task/answer", json!(1))
    );
}

fn step_with(settings: Value, task: Value) -> LessonStep {
    let (mut all, rows) = (json!({ "start": [0, 0], "goal": [5, 4] }), ["......"; 5]);
    all["left"] = settings;
    all["tour"] = json!({ "stops": [[5, 0], [2, 2], [0, 4], [4, 4], [3, 1], [1, 3], [5, 2]] });
    let step = json!({ "map": { "rows": rows }, "settings": all, "task": task });
    lesson::read(&json!({ "format": "trilha-lesson", "version": 1, "steps": [step] }).to_string())
        .unwrap()
        .steps
        .remove(0)
}

#[test]
fn a_child_follows_from_its_parents_by_the_rule_that_is_stated() {
    let child = |settings| {
        let step = step_with(settings, json!({ "kind": "child" }));
        let (question, scenario) = (question(&step, ""), problem(&step, ""));
        assert_eq!(question.mark(&scenario, &question.answer).unwrap().score, 1.0);
        assert_eq!(question.mark(&scenario, &question.given[0].values.join(" ")).unwrap().score, 0.0);
        let numbers = Vec::from_iter(
            question.rule.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse::<usize>().ok()),
        );
        (Vec::from_iter(question.given.into_iter().map(|it| it.values)), numbers, question.answer)
    };
    let bits = |operator| {
        child(json!({ "method": "paper", "genetic": { "crossover_operator": operator, "cut": "random" } }))
    };
    let (given, numbers, answer) = bits("one-point");
    assert_eq!(
        answer.replace(' ', ""),
        given[0].concat()[..numbers[0]].to_owned() + &given[1].concat()[numbers[0]..]
    );
    let (given, numbers, answer) = bits("two-point");
    let mut expected = given[0].concat();
    expected.replace_range(numbers[0] - 1..numbers[1], &given[1].concat()[numbers[0] - 1..numbers[1]]);
    assert_eq!(answer.replace(' ', ""), expected);
    let (given, _, answer) = bits("uniform");
    assert!(
        answer
            .split(' ')
            .enumerate()
            .all(|(place, pair)| pair == given[usize::from(given[2][place] == "B")][place])
    );
    for operator in ["pmx", "order"] {
        let (given, numbers, answer) =
            child(json!({ "method": "tour-genetic", "tour": { "crossover_operator": operator } }));
        assert_eq!(
            Vec::from_iter(answer.split(' '))[numbers[0] - 1..numbers[1]],
            given[0][numbers[0] - 1..numbers[1]]
        );
    }
    let (given, _, answer) = child(json!({ "method": "plain" }));
    assert!(answer.starts_with(&given[0][..2].join(", ")) || answer.ends_with(given[1].last().unwrap()));
}

#[test]
fn a_question_that_has_no_answer_is_refused_as_it_is_set() {
    for step in &homework().steps {
        check_step(step, &lesson::scenario(step, None).unwrap()).unwrap();
    }
    for (settings, task, cause) in [
        (json!({}), json!({ "kind": "value", "of": "g", "step": 1, "cell": [4, 4] }), "has not reached"),
        (json!({ "method": "paper" }), json!({ "kind": "chance" }), "up to 12, not 80"),
        (json!({ "method": "paper" }), json!({ "kind": "number", "of": "expanded" }), "no \"expanded\""),
        (json!({ "method": "tour-genetic" }), json!({ "kind": "child" }), "PMX"),
        (json!({ "method": "paper", "genetic": { "bits": 130 } }), json!({ "kind": "child" }), "fewer bits"),
    ] {
        let step = step_with(settings, task);
        let error = check_step(&step, &problem(&step, "")).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
