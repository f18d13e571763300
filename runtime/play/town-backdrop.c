#include "runtime/play/town-backdrop.h"

#include "runtime/games/town.h"
#include "shared/models/models.h"
#include "shared/town/shape.h"

#define EYE_HEIGHT 11.0 /* above the trees */
#define PITCH (-7.0)
#define RADIANS_PER_SECOND 0.05
#define ASIDE (-16.0) /* degrees, which put the street's end beside the menu */

typedef struct {
    OddScreen screen;
    const OddSettings *settings;
    OddScene *scene;
    guint quarter;
    OddVec from, to;
    double seconds;
} Backdrop;

static void draw(OddScreen *screen, const OddFrame *frame)
{
    Backdrop *backdrop = (Backdrop *)screen;
    backdrop->seconds += frame->seconds;
    double share = 0.3 - 0.2 * cos(backdrop->seconds * RADIANS_PER_SECOND);
    OddCamera camera =
        odd_camera_standing(backdrop->quarter, odd_vec_lerp(backdrop->from, backdrop->to, share),
                            odd_azimuth(odd_vec_sub(backdrop->to, backdrop->from)) + ASIDE);
    camera.height = EYE_HEIGHT;
    camera.pitch = PITCH;
    camera.seconds = backdrop->seconds;
    camera.field_of_view = backdrop->settings->field_of_view;
    odd_scene_set_quality(backdrop->scene, odd_settings_quality(backdrop->settings));
    odd_scene_draw(backdrop->scene, &camera, frame->size[0], frame->size[1], NULL, NULL);
}

static void free_backdrop(OddScreen *screen)
{
    odd_scene_free(((Backdrop *)screen)->scene);
    g_free(screen);
}

/* The straight stretch of street with the most pavement, or with none a look north from the flag.
 */
static void choose_way(Backdrop *backdrop, const OddWorld *world)
{
    backdrop->from = world->grounds[backdrop->quarter].flag;
    backdrop->to = odd_vec_step(backdrop->from, odd_direction(0), ODD_WALKER_RADIUS);
    double most = 0;
    ODD_EACH (const OddStreet, street, odd_town_quarter(world->town, backdrop->quarter)->streets) {
        for (guint i = 1; i < odd_street_count_points(street); i++) {
            OddVec from = odd_street_point(street, i - 1), to = odd_street_point(street, i);
            double area = odd_vec_distance(from, to) * odd_street_reach(street);
            if (area > most) {
                most = area;
                backdrop->from = from;
                backdrop->to = to;
            }
        }
    }
}

OddScreen *odd_town_backdrop_new(const OddScreenContext *context, GError **error)
{
    static const OddScreenType type = {.draw = draw, .free = free_backdrop};
    const OddWorld *world = odd_town_game_world(context->arena);
    const OddRuleSet *rules = context->arena->rules;
    OddContent content;
    if (!odd_content_read(rules, &content, error))
        return NULL;
    g_autoptr(OddWardrobe) wardrobe = odd_wardrobe_load(rules, &content, error);
    OddQuality quality = odd_settings_quality(context->settings);
    OddScene *scene = wardrobe ? odd_scene_new(world->town, quality, error) : NULL;
    if (!scene)
        return NULL;
    odd_scene_set_wardrobe(scene, wardrobe);
    Backdrop *backdrop = g_new(Backdrop, 1);
    *backdrop = (Backdrop){{&type}, context->settings, scene, world->starts[ODD_BLUE]};
    choose_way(backdrop, world);
    return &backdrop->screen;
}
