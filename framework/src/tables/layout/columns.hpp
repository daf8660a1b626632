/// The one table of header names. Each entry lists a column's names, best first. The first is the
/// one that the manual and the messages use. A | stands for a / within a name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tourney {

inline constexpr auto name_column =
    "name/player/player_name/full_name/team/team_name/entrant/participant/competitor";

namespace columns {

inline constexpr auto given_name = "first_name/given_name/forename/vorname/prénom";
inline constexpr auto surname = "last_name/surname/family_name/nachname/nom";

inline constexpr auto rating = "rating/elo/rtg/elo_rating/fide_rating/rtgi/rtgn/fide_elo/fide/dwz/"
                               "uscf/uscf_rating/ecf/ecf_rating/cfc/acf/knsb/nwz/twz";
/// These names of the rating may also head the players' membership numbers.
inline constexpr auto federations = "fide/uscf/ecf/cfc/acf/knsb";
inline constexpr auto host = "host/hosts";

inline constexpr auto winner = "winner/winner_name/winning_team/ftr/res/winner|tie";
inline constexpr auto loser = "loser/loser_name/losing_team/loser|tie";
inline constexpr auto winner_score = "winner_score/winner_goals/pts_w";
inline constexpr auto loser_score = "loser_score/loser_goals/pts_l";
inline constexpr auto winner_id = "winner_id";
inline constexpr auto loser_id = "loser_id";

inline constexpr auto home = "home/home_team/home_team_name/team_home/white/white_name/"
                             "white_player/team_1/team_a/player_1/player_a/home|neutral";
inline constexpr auto away = "away/away_team/away_team_name/team_away/black/black_name/"
                             "black_player/team_2/team_b/player_2/player_b/visitor/visiting_team/"
                             "visitor|neutral";
inline constexpr auto home_score =
    "home_score/home_goals/fthg/hg/home_team_score/home_team_goals/score_home/goals_home/score_1/"
    "goals_1/score_a/team_1_score/team_a_score/player_1_score/player_a_score";
inline constexpr auto away_score =
    "away_score/away_goals/ftag/ag/away_team_score/away_team_goals/score_away/goals_away/score_2/"
    "goals_2/score_b/team_2_score/team_b_score/player_2_score/player_b_score/visitor_score";
inline constexpr auto score = "score/result/ft/full_time/final_score";
inline constexpr auto home_id = "home_id/home_team_id/white_id/white_fide_id/team_1_id/player_1_id";
inline constexpr auto away_id = "away_id/away_team_id/black_id/black_fide_id/team_2_id/player_2_id";

inline constexpr auto shootout_winner = "shootout_winner/penalty_winner/penalties_winner";
inline constexpr auto home_penalties = "home_penalties/home_pens/home_penalty";
inline constexpr auto away_penalties = "away_penalties/away_pens/away_penalty";
inline constexpr auto neutral = "neutral/neutral_venue/neutral_site/neutral_ground";
inline constexpr auto forfeit = "forfeit/walkover";
inline constexpr auto status = "status/match_status/game_status/fixture_status/status_short";
inline constexpr auto finished = "finished/completed/is_finished/played/is_played/complete/done";
inline constexpr auto comment = "comment/comments/termination/note/notes/remark/remarks/state";
inline constexpr auto overtime = "overtime/decided/decided_in/ot/ot|so/extra_time/aet";
inline constexpr auto shootout = "shootout";
inline constexpr auto drawn_games = "drawn_games/games_drawn";
inline constexpr auto bonus = "bonus";

inline constexpr auto heat = "heat/race/race_name/grand_prix/table/pod/lobby/game";
inline constexpr auto heat_entrant =
    "name/player/player_name/full_name/driver/driver_name/rider/runner/athlete/entrant/participant/"
    "competitor/team/team_name";
inline constexpr auto place = "place/position/pos/pos./finish/finishing_position/placing/placement";
inline constexpr auto heat_score = "score/final_score";
inline constexpr auto heat_bonus = "bonus/bonus_points";
inline constexpr auto heat_kind = "kind";

inline constexpr auto home_odds = "home_odds/odds_home/odds_1";
inline constexpr auto tie_odds = "tie_odds/draw_odds/odds_draw/odds_x";
inline constexpr auto away_odds = "away_odds/odds_away/odds_2";
/// football-data adds H, D and A to these. The closing odds come first, and Pinnacle's first of
/// all.
inline constexpr auto bookmakers = "psc/avgc/b365c/bfec/ps/p/avg/bbav/b365/bw/wh";

inline constexpr auto round = "round/round_number/round_no/rnd/matchday/matchweek";
inline constexpr auto stage = "stage/phase/game_type";
inline constexpr auto game = "game/game_number/game_no";
inline constexpr auto date =
    "date/match_date/game_date/date_time/utc_date/date_utc/tourney_date/kickoff/timestamp/"
    "gameday";
inline constexpr auto week = "week/wk/gameweek";
inline constexpr auto season = "season";
inline constexpr auto event = "event/tournament/tourney_name/competition/div";

}  // namespace columns

/// Splits a list such as "defence/defense" into its headers. A list that begins with "rating" or
/// "host" also gets every name that the table above has for that column.
std::vector<std::string> header_names(std::string_view names);

}  // namespace tourney
