//! The whole game but its window and GPU, driven by the events that a window would send.

use super::Play;
use arclab::{
    engine::Engine,
    game::{self, Game},
    prelude::*,
    stage::Stage,
};
use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, RequestRedraw, WindowEvent, WindowFocused, WindowResized, WindowScaleFactorChanged},
    winit::WinitPlugin,
};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiOutput, EguiRenderOutput,
    egui::{accesskit::Role, epaint::Primitive},
};
use kittest::{AccessKitNode, By, NodeT, Queryable, State, by};
use std::time::Duration;

/// Enough for a few events to pass through egui, the rules and the view.
const FRAMES_TO_ANSWER: usize = 8;

#[derive(Deref, DerefMut)]
pub struct Player {
    #[deref]
    app: App,
    pub window: Entity,
}

#[derive(Clone, Debug)]
struct Widget<'tree>(AccessKitNode<'tree>);

impl<'tree> NodeT<'tree> for Widget<'tree> {
    fn accesskit_node(&self) -> AccessKitNode<'tree> {
        self.0
    }

    fn new_related(&self, node: AccessKitNode<'tree>) -> Self {
        Self(node)
    }
}

impl Player {
    pub fn of(level: &'static Level) -> Self {
        Self::at(Go::to(level))
    }

    /// The screen `first`, in a window of 1280 × 720 at 60 Hz.
    pub fn at(first: Go) -> Self {
        let no_gpu = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
        let mut app = App::new();
        app.add_plugins(Engine(default()).set(no_gpu).disable::<WinitPlugin>())
            .add_plugins((Game::default(), game::interface))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
        app.world_mut().resource_mut::<EguiGlobalSettings>().enable_ime = false;
        app.finish();
        app.send(first);
        let world = app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().enable_accesskit();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut player = Self { app, window };
        player.wait();
        player
    }

    pub fn wait(&mut self) {
        self.frames(FRAMES_TO_ANSWER);
    }

    /// Queues an event as the window does: under its own type, and in the ordered stream.
    pub fn event(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.world_mut().write_message(event.clone());
        self.world_mut().write_message::<WindowEvent>(event.into());
    }

    pub fn resize(&mut self, width: f32, height: f32, scale: f32) {
        let window = self.window;
        let resolution = &mut self.app.world_mut().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale);
        resolution.set(width, height);
        self.event(WindowScaleFactorChanged { window, scale_factor: scale.into() });
        self.event(WindowResized { window, width, height });
        self.wait();
    }

    pub fn lose_focus(&mut self) {
        self.event(WindowFocused { window: self.window, focused: false });
        self.wait();
    }

    /// Where a point of the level is in the window.
    pub fn place(&self, x: f64, y: f64) -> Vec2 {
        self.get::<Stage>().framing.to_window(dvec2(x, y))
    }

    pub fn move_to(&mut self, position: Vec2) {
        self.event(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.event(MouseButtonInput { window: self.window, button, state });
    }

    /// Presses at `from` and moves to `to`, and does not let go.
    pub fn pull(&mut self, from: Vec2, to: Vec2) {
        self.move_to(from);
        self.button(MouseButton::Left, ButtonState::Pressed);
        self.move_to(to);
        self.wait();
    }

    pub fn let_go(&mut self) {
        self.button(MouseButton::Left, ButtonState::Released);
        self.wait();
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.pull(position, position);
        self.let_go();
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.event(TouchInput { window: self.window, id, phase, position, force: None });
        self.wait();
    }

    /// Spreads two fingers, from beside `middle` to far from it.
    pub fn pinch(&mut self, middle: Vec2) {
        for (phase, apart) in [
            (TouchPhase::Started, 20.0),
            (TouchPhase::Moved, 50.0),
            (TouchPhase::Moved, 90.0),
            (TouchPhase::Ended, 90.0),
        ] {
            self.touch(1, phase, middle - Vec2::X * apart);
            self.touch(2, phase, middle + Vec2::X * apart);
        }
    }

    pub fn key(&mut self, logical_key: Key, state: ButtonState) {
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        self.event(KeyboardInput { window: self.window, key_code, logical_key, state, text: None, repeat: false });
    }

    pub fn press(&mut self, key: Key) {
        self.key(key.clone(), ButtonState::Pressed);
        self.key(key, ButtonState::Released);
        self.wait();
    }

    /// Types `text` within one frame, as a quick hand does on a slow machine.
    pub fn types(&mut self, text: &str) {
        for letter in text.chars() {
            let key = match letter {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '\x08' => Key::Backspace,
                ' ' => Key::Space,
                _ => Key::Character(letter.to_string().into()),
            };
            self.key(key.clone(), ButtonState::Pressed);
            self.key(key, ButtonState::Released);
        }
        self.frames(FRAMES_TO_ANSWER * (1 + text.matches(['\n', '\t']).count()));
    }

    fn find<R>(&mut self, by: By, read: impl FnOnce(AccessKitNode) -> R) -> Option<R> {
        let world = self.world_mut();
        let tree = world.query::<&EguiOutput>().single(world).unwrap().platform_output.accesskit_update.clone();
        let state = State::new(tree.unwrap());
        Widget(state.root()).query_all(by).next().map(|widget| read(widget.0))
    }

    /// Where a widget is in the window.
    #[track_caller]
    pub fn widget(&mut self, role: Role, label: &str) -> Rect {
        let bounds = self.find(by().role(role).label(label), |node| node.raw_bounds().unwrap());
        let bounds = bounds.unwrap_or_else(|| panic!("there is no {role:?} named {label:?}"));
        Rect::new(bounds.x0 as f32, bounds.y0 as f32, bounds.x1 as f32, bounds.y1 as f32)
    }

    #[track_caller]
    pub fn click(&mut self, role: Role, label: &str) {
        let centre = self.widget(role, label).center();
        self.click_at(centre);
    }

    #[track_caller]
    pub fn tap(&mut self, role: Role, label: &str) {
        let centre = self.widget(role, label).center();
        self.touch(1, TouchPhase::Started, centre);
        self.touch(1, TouchPhase::Ended, centre);
    }

    #[track_caller]
    pub fn unfold(&mut self, heading: &str) {
        self.click(Role::Button, heading);
        self.frames(20);
    }

    #[track_caller]
    pub fn type_into(&mut self, field: &str, text: &str) {
        self.click(Role::TextInput, field);
        self.types(&format!("{text}\t"));
    }

    /// Presses a letter with Ctrl, or with Command on a Mac.
    pub fn command(&mut self, letter: &str) {
        let modifier = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };
        self.key(modifier.clone(), ButtonState::Pressed);
        self.press(Key::Character(letter.into()));
        self.key(modifier, ButtonState::Released);
        self.wait();
    }

    /// Whether some label holds these words.
    pub fn reads(&mut self, words: &str) -> bool {
        self.find(by().label_contains(words), |_| ()).is_some()
    }

    /// The text in a field.
    pub fn field(&mut self, label: &str) -> String {
        self.find(by().role(Role::TextInput).label(label), |node| node.value()).flatten().unwrap()
    }

    /// The corners of everything in the last frame that has this texture, or any texture, with that texture's size.
    pub fn drawn(&mut self, name: Option<&str>) -> Vec<(Vec2, [usize; 2])> {
        let world = self.world_mut();
        let (mut context, output) = world.query::<(&mut EguiContext, &EguiRenderOutput)>().single_mut(world).unwrap();
        let textures = context.get_mut().tex_manager();
        let mut corners = Vec::new();
        for job in &output.paint_jobs {
            let Primitive::Mesh(mesh) = &job.primitive else { continue };
            let texture = textures.read().meta(mesh.texture_id).cloned();
            if let Some(texture) = texture.filter(|texture| name.is_none_or(|name| texture.name == name)) {
                corners.extend(mesh.vertices.iter().map(|corner| (vec2(corner.pos.x, corner.pos.y), texture.size)));
            }
        }
        corners
    }

    /// The middle of the one ball on the screen.
    pub fn ball(&mut self) -> Vec2 {
        let corners = self.drawn(Some("ball.svg"));
        assert_eq!(corners.len(), 4);
        corners.iter().map(|corner| corner.0).sum::<Vec2>() / 4.0
    }

    /// Runs a frame, and says whether it asked for another.
    pub fn is_awake(&mut self) -> bool {
        self.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        self.update();
        !self.get::<Messages<RequestRedraw>>().is_empty()
    }
}
