/* What goes into a pack, which rules a project's map has, and zips from other systems. */
#include "tests/programs/scripts.h"

/* `rezip CODE` zips the project as a.zip. The Python expression makes each entry's raw name of its
 * `name`; the zip module would write only UTF-8, so it is put in afterwards. */
#define REZIP                                                                                      \
    "rezip() { python3 - \"$1\" <<'END'\n"                                                         \
    "import pathlib, sys, unicodedata, zipfile\n"                                                  \
    "raw = {}\n"                                                                                   \
    "with zipfile.ZipFile('a.zip', 'w', zipfile.ZIP_DEFLATED) as out:\n"                           \
    "    for number, path in enumerate(sorted(pathlib.Path('project').rglob('*'))):\n"             \
    "        wanted = eval(sys.argv[1], dict(globals(), name=str(path) + '/' * path.is_dir()))\n"  \
    "        mark = f'@{number:03}'.ljust(len(wanted), '@')\n"                                     \
    "        raw[mark.encode()] = wanted\n"                                                        \
    "        out.writestr(mark, b'' if path.is_dir() else path.read_bytes())\n"                    \
    "data = pathlib.Path('a.zip').read_bytes()\n"                                                  \
    "for mark, wanted in raw.items():\n"                                                           \
    "    data = data.replace(mark, wanted)\n"                                                      \
    "pathlib.Path('a.zip').write_bytes(data)\n"                                                    \
    "END\n"                                                                                        \
    "}\n"

static void put_project(void)
{
    put_maps();
    shell_succeeds("mv a.town.json řeka.town.json; mv oddtown-terrain.png půda.png\n"
                   "sed -i s/oddtown-terrain.png/půda.png/ oddtown-terrain.tsx\n"
                   "oddtown pack řeka.town.json a.tmx -o a.oddpack\n"
                   "oddtown unpack a.oddpack -o project");
}

static void links_lead_nothing_out(void)
{
    static const char *const setups[][2] = {
        {"ln -s ../outside/guns.xml rules", "a.town.json --rules rules"},
        {"ln -s ../outside/agents rules", "a.town.json --rules rules"},
        {"ln -s ../../outside/p.png rules/art; cp units.json rules", "a.town.json --rules rules"},
        {"rmdir rules/art; ln -s ../outside rules/art; cp units.json rules",
         "a.town.json --rules rules"},
        {"ln -sf ../outside/p.png maps/oddtown-terrain.png", "maps/a.tmx"},
        {"cp oddtown-terrain.* outside; ln -s ../outside maps/t\n"
         "sed -i 's|source=\"|&t/|' maps/a.tmx",
         "maps/a.tmx"},
    };
    put_maps();
    shell_succeeds("oddtown pack a.town.json -o - | oddtown unpack - -o built-in\n"
                   "cp -r built-in/rules outside; cp oddtown-terrain.png outside/p.png\n"
                   "jq '.units[0].image = \"art/p.png\"' outside/units.json >units.json");
    for (size_t i = 0; i < G_N_ELEMENTS(setups); i++) {
        g_autofree char *setup = g_strconcat(
            "rm -rf rules maps; mkdir -p rules/art maps; cp a.tmx oddtown-terrain.* maps\n",
            setups[i][0], NULL);
        shell_succeeds(setup);
        g_setenv("input", setups[i][1], TRUE);
        script_fails("oddtown pack $input -o out.oddpack", 1, "a symbolic link leads");
        script_fails("oddtown-sim $input --max-seconds 1 --record out", 1, "a symbolic link");
    }
    shell_succeeds("test -z \"$(ls | grep '^out\\b')\"\n"
                   "mv outside rules/kept; ln -s kept/guns.xml rules; ln -s rules linked\n"
                   "ln -s . here; oddtown pack here/a.tmx --rules linked -o out.oddpack");
}

static void only_what_belongs_is_packed(void)
{
    put_project();
    shell_succeeds(
        "cd project; cp maps/a.tmx maps/removed.tmx; cp maps/řeka.town.json old.town.json\n"
        "cp tilesets/*.tsx tilesets/unused.tsx\n"
        "touch maps/a.tmx.Xy12Ab rules/guns.xml.5KNH13 manifest.json.AAAAAA notes.tmp\n"
        "touch '#notes#' Thumbs.db maps/desktop.ini a.tiled-session a.oddreplay; cd ..\n"
        "oddtown pack project -o again.oddpack; cmp a.oddpack again.oddpack\n"
        "echo kept >project/images/půda.png.README\n"
        "oddtown pack project -o - | oddtown unpack - -o copy; test -s copy/images/*.README");
}

static void map_has_its_projects_rules(void)
{
    put_project();
    shell_succeeds(
        "sed -i 's/time-limit=\"[0-9]*\"/time-limit=\"7\"/' project/rules/town-rules.xml\n"
        "mkdir project/drafts; cp řeka.town.json project/drafts/new.town.json\n"
        "echo '{\"name\": \"of some other program\"}' >project/drafts/manifest.json");
    script_prints("cd project/maps; for map in řeka.town.json ../drafts/new.town.json; do\n"
                  "  oddtown-sim $map --json | jq .ticks\n"
                  "  oddtown pack $map -o - | oddtown-sim - --json | jq .ticks\n"
                  "  " PLAY "$map --blue idle --skip 500 --json | jq .tick\n"
                  "done",
                  "420\n420\n420\n420\n420\n420\n");
    script_prints(
        ": >project/manifest.json; oddtown-sim project/maps/řeka.town.json --json | jq .ticks",
        "420\n");
    script_prints("oddtown unpack a.oddpack -o plain\n"
                  "oddtown-sim project/maps/řeka.town.json --rules plain/rules --max-seconds 9 "
                  "--json | jq .ticks",
                  "540\n");
    script_fails("echo '<guns' >project/rules/guns.xml; oddtown validate project/maps/a.tmx", 1,
                 "project/rules/guns.xml:");
    script_fails(
        "ln -s /etc project/rules/link; oddtown info project/maps/a.tmx >/dev/null || exit 3\n"
        "oddtown-sim project/maps/a.tmx",
        1, "“rules/link” is a symbolic link");
}

static void zips_of_other_systems_open(void)
{
    static const char *const spellings[] = {
        "name.replace('/', chr(92)).encode()",
        "unicodedata.normalize('NFD', name).encode()",
        "name.replace('project', '.').encode()",
    };
    put_project();
    shell_succeeds("touch \"project/$(printf 'Icon\\r')\" project/.DS_Store project/Thumbs.db");
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_setenv("spelling", spellings[i], TRUE);
        shell_succeeds(REZIP "rezip \"$spelling\"; oddtown pack a.zip -o - | cmp - a.oddpack\n"
                             "rm -rf copy; oddtown unpack a.zip -o copy\n"
                             "oddtown validate copy/maps/a.tmx >/dev/null");
    }
    script_fails(REZIP "rezip \"name.encode('cp852')\"; oddtown validate a.zip", 1,
                 "old code page");
    script_fails(REZIP
                 "rezip \"name.replace('rules/g', chr(92).join(['..'] * 3) + '/').encode()\"\n"
                 "oddtown validate a.zip",
                 1, "not a plain path");
}

static void accents_match_in_either_spelling(void)
{
    put_project();
    shell_succeeds(
        "mv project/maps/řeka.town.json \"project/maps/$(printf 'r\\314\\214')eka.town.json\"\n"
        "oddtown pack project -o - | cmp - a.oddpack");
}

static void replay_needs_no_temporary_folder(void)
{
    put_maps();
    shell_succeeds("oddtown-sim a.tmx --max-seconds 1 --record run.dat >/dev/null\n"
                   "TMPDIR=$PWD/absent oddtown-sim --replay run.dat >/dev/null");
}

int main(int argc, char **argv)
{
    scripts_init(&argc, &argv);
    g_test_add_func("/packs/links-lead-nothing-out", links_lead_nothing_out);
    g_test_add_func("/packs/only-what-belongs-is-packed", only_what_belongs_is_packed);
    g_test_add_func("/packs/a-map-has-its-projects-rules", map_has_its_projects_rules);
    g_test_add_func("/packs/zips-of-other-systems-open", zips_of_other_systems_open);
    g_test_add_func("/packs/accents-match-in-either-spelling", accents_match_in_either_spelling);
    g_test_add_func("/packs/a-replay-needs-no-temporary-folder", replay_needs_no_temporary_folder);
    return g_test_run();
}
