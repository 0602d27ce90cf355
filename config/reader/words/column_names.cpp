#include "config/reader/words/column_names.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "lobby/text/text.hpp"

namespace config {

ColumnName column_name(std::string_view cell) {
  // English, Spanish, Portuguese, French, Italian, German, Dutch, Swedish, Polish and Turkish,
  // without their accents.
  constexpr auto names = std::to_array<std::pair<ColumnName, std::string_view>>(
      {{ColumnName::word,
        "|word|words|vocabulary|vocab|spelling word|spelling words|vocabulary word|"
        "vocabulary words|word list|wordlist|palabra|palabras|palavra|palavras|mots|parola|"
        "worter|vokabel|woord|woorden|słowo|kelime|"},
       {ColumnName::perhaps_word,
        "|term|terms|answer|answers|phrase|phrases|spelling|spellings|entry|keyword|front|termino|"
        "respuesta|termo|resposta|terme|reponse|termine|risposta|begriff|antwort|antwoord|mot|wort|"
        "ord|"},
       {ColumnName::clue,
        "|clue|clues|hint|hints|definition|definitions|meaning|meanings|description|back|pista|"
        "pistas|definicion|significado|descripcion|dica|dicas|definicao|descricao|indice|indizio|"
        "definizione|significato|hinweis|tipp|bedeutung|beschreibung|aanwijzing|betekenis|"
        "omschrijving|ledtrad|podpowiedz|definicja|ipucu|"},
       {ColumnName::other,
        "|other|id|no|nr|number|rank|category|topic|theme|type|level|difficulty|length|count|"
        "frequency|notes|example|example sentence|part of speech|translation|question|categoria|"
        "tema|nivel|pregunta|pergunta|categorie|niveau|domanda|kategorie|thema|frage|vraag|"}});
  std::string name = text::folded(text::make_plain(cell.substr(0, 32)));
  std::ranges::replace(name, '_', ' ');
  name = '|' + name.erase(name.find_last_not_of(':') + 1) + '|';
  for (const auto& [meaning, spellings] : names) {
    if (text::contains(spellings, name)) {
      return meaning;
    }
  }
  return ColumnName::unknown;
}

}  // namespace config
