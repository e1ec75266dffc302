// The words with which one choice speaks of others, in the main European languages.
// They are in lower case and have no accents. One that ends in `~` may have any ending.

/** "All", "any" and "each". */
export const ALL =
  wordsOf(`all any each every everything tod~ cualquier~ qualquer tou~ chacun~ alle~ jede~
  samtlich~ tutt~ tot~ toate wszyst~ kazd~ vsech~ vsetk~ alla allt alt samtliga kaikki mind~ hepsi tumu sve svi vse
  все всё усі всі усе люб~ всич~ ολ~`);
export const NONE =
  wordsOf(`none no nothing ningun~ nada nenhum~ nda aucun~ rien ni kein~ nichts nessun~ niente geen cap
  nici~ zadn~ zaden ziadn~ nic ingen~ inget inga intet ei egyik semelyik hicbiri nista nijed~ noben~ ни ничего никак~ нет
  жодн~ жоден немає нито καμ~ κανεν~ τιποτα`);
export const BOTH =
  wordsOf(`both either neither amb~ dos duas dois deux beide~ entramb~ due oba obie obe obydw~
  amandou~ bada bagge begge molemmat mindketto ikisi оба обе обидв~ δυο two`);
/** "Some" and "more than one", which speak of choices only beside a word that points at them. */
export const SOME = wordsOf(`some several more algun~ varias plusieurs mehrere alcun~ некотор~`);
/** What points at the choices before it, or at all the others. */
export const ABOVE =
  wordsOf(`above these those them other others previous foregoing mentioned listed given
  anterior~ estas estos ellas ellos demas otras mencionad~ arriba acima destas destes dessus preced~ ces celles ceux
  oben~ obig~ genannt~ vorherig~ diese~ davon sopra~ quest~ bovenstaand~ deze powyzsz~ wymienion~ vyse uveden~ predchoz~
  sus ovan~ dessa ovenst~ ovenn~ disse edell~ ylla~ naista fenti~ yukarida~ naveden~ выше~ перечислен~ указан~ этих
  вище~ перелічен~ наведен~ горн~ изброен~ посочен~ παραπανω ανωτερω`);
export const BELOW =
  wordsOf(`below following siguientes seguintes abaixo dessous suivant~ folgend~ unten~ seguenti
  onderstaand~ ponizsz~ ниже~`);
/** "The first two". */
export const ORDINAL =
  wordsOf(`first last second third primer~ primeir~ ultim~ premier~ dernier~ ersten letzten prime
  eerste pierwsz~ перв~`);
/** "And", "or" and "nor". */
export const AND =
  wordsOf(`and or nor not through y o u ni e ou nem et und oder noch als auch ed che ne come como quanto en of
  i oraz lub ani a nebo si sau och eller og ja tai es ve и или ни і та και`);
/** "Answer" and "option". */
export const ANSWER =
  wordsOf(`answer~ option~ choice~ alternativ~ statement~ respuesta~ opcion~ inciso~ resposta~ opco~
  opcao reponse~ proposition~ choix antwort~ aussage~ rispost~ opzion~ antwoord~ odpowied~ odpoved~ moznost~ raspuns~
  variant~ svar~ vastau~ valasz~ ответ~ вариант~ відповід~ отговор~ απαντησ~`);
/** "Correct" and "wrong". */
export const CORRECT =
  wordsOf(`correct~ incorrect~ right true wrong false valid~ apply corret~ verdader~ ciert~ cert~
  fals~ vrai~ bonne~ exact~ juste~ richtig~ korrekt~ trifft treffen stimm~ esatt~ giust~ ver~ juist~ goed poprawn~
  prawidlow~ spravn~ corect~ ratt rigtig~ riktig~ oikei~ helyes dogru верн~ правильн~ вірн~ σωστ~`);
/** "Only", "except", and the small words round the others. */
export const FILLER =
  wordsOf(`only just but the of is are one la las los el de son es solo solamente tanto as os das dos
  da sao estao apenas somente le les des l d n est sont ce qui ci seul~ a fois die der sind ist zu nur sowohl weder sia sono
  delle van zijn zowel z ze sa jest nie tylko zarowno jsou je av af ar er bade из только як как τα οι απο
  except excepto exceto salvo menos sauf ausser tranne behalve oprocz кроме same three four tres cuatro trois quatre drei vier
  tre quattro один одна одно`);

/** A pattern for one whole word of a list. */
function wordsOf(list: string): RegExp {
  const words = list.normalize('NFD').replace(/\p{M}/gu, '').split(/\s+/);
  return new RegExp(`^(${words.join('|').replaceAll('~', '.*')})$`);
}
